"""What the engine raises. Each error names its cause twice: in English, and as a key to translate."""

from typing import Any


class Problem(ValueError):
    """Something that cannot be done, with a `reason` key and the `details` that go with it."""

    def __init__(self, reason: str, message: str, /, **details: Any) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details


class IllegalMove(Problem):
    """A move that the rules do not allow now."""


class BadOptions(Problem):
    """An unknown game, or options that don't fit it."""
