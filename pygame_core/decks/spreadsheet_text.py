"""Keeping a text a text in a spreadsheet, which would run "=1+1" and make a date of "1-2"."""

import re

# "#", "[" and "{" are harmless there, but would start a comment or JSON for our own reader.
_NEEDS_GUARD = re.compile(r"'*(?:[=+\-@＝＋－＠#\[{].*|0[0-9]+|[0-9]+(?:[-./:,eE][0-9]+)+\.?)")


def guarded(text: str) -> str:
    """The text behind an apostrophe, if a spreadsheet would take it for something else."""
    return "'" + text if _NEEDS_GUARD.fullmatch(text) else text


def unguarded(text: str) -> str:
    """The opposite of `guarded`."""
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.fullmatch(text) else text
