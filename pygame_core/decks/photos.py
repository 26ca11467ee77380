"""Players' own pictures: which bytes count as one, and the name that a card knows it by."""

import hashlib

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError


def media_type(data: bytes) -> str | None:
    """JPEG, PNG or WebP, told by content. SVG is not among them, since it is markup."""
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp"
    return None


def photo_name(data: bytes) -> str:
    """The `Card.picture` for these bytes; raises `DeckError` if they are no photo."""
    limits.check_size(len(data), limits.PHOTO_BYTES, "photo")
    if media_type(data) is None:
        raise not_a_photo()
    return "photo:" + hashlib.sha256(data).hexdigest()[:32]


def not_a_photo() -> DeckError:
    """The error for bytes that are no picture of a kind that we show."""
    return DeckError("not-a-photo", "A picture must be a JPEG, PNG or WebP file.")
