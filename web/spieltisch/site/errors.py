"""The one error that building and serving raise."""


class SiteError(Exception):
    """Something that the person at the command line can put right; the message says what."""
