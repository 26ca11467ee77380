"""Reading a deck from a file: bytes → table → header and card rows → columns → draft → deck."""

import re
from pathlib import PureWindowsPath

from pygame_core.decks import limits
from pygame_core.decks.deck import MAX_TEXT, Deck, DeckError, tidy
from pygame_core.decks.draft import Draft
from pygame_core.decks.photos import media_type
from pygame_core.decks.quantities import quantity
from pygame_core.decks.reading import delimited, exports, json_cards
from pygame_core.decks.reading.columns import draft_from
from pygame_core.decks.reading.exports import Export
from pygame_core.decks.reading.table import Table, unsupported
from pygame_core.decks.reading.text import decode

__all__ = ["Export", "is_workbook", "read_deck", "read_file"]

_JSON = re.compile(r'\s*+(//.*+\s*+)*+(\[\s*[\[{\]/]|\{\s*["}/])')
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # around text copied from a chat
_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "XLS", b"%PDF": "PDF", b"{\\rtf": "RTF", b"\x1f\x8b": "GZIP"}


def read_deck(data: bytes, filename: str = "", language: str = "en") -> Deck:
    """The deck in a table, a workbook, a JSON list, an export or a shared link.

    Anything else raises `DeckError`; if cards were found, its `draft` holds them. The content
    tells the format. `filename` names a deck that has no title, `language` its unnamed values.
    """
    found = read_file(data, filename, language)
    return found.deck if isinstance(found, Export) else found.deck()


def read_file(data: bytes, filename: str = "", language: str = "en") -> Draft | Export:
    """As `read_deck`, but keeps an export's photos, and leaves a table's draft unchecked."""
    limits.check_size(len(data), limits.UNPACKED_BYTES, "file")
    try:
        found = _content(data, filename)
        if isinstance(found, Export):
            return found
        draft = draft_from(found, language)
    finally:
        quantity.cache_clear()
    stem = tidy(PureWindowsPath(filename).stem.replace("_", " "))
    draft.name = (draft.name or stem)[:MAX_TEXT].strip() or "Quartett"
    return draft


def is_workbook(data: bytes) -> bool:
    """Whether reading this will import openpyxl, which a page has to fetch first."""
    return data.startswith(b"PK\x03\x04")


def _content(data: bytes, filename: str) -> Table | Export:
    if is_workbook(data):
        from pygame_core.decks.reading import workbook

        return workbook.read(data)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise unsupported(kind)
    if media := media_type(data):
        raise unsupported(media.removeprefix("image/").upper())
    if not exports.may_be_one(data):
        limits.check_size(len(data), limits.TABLE_BYTES, "table")
    text = decode(data)
    if not text.strip():
        raise DeckError("empty", "The file is empty.")
    if link := exports.from_link(text):
        return link
    text = _FENCE.sub("", text)
    if not _JSON.match(text) and not (filename.lower().endswith(".json") and text[:1] in "[{"):
        limits.check_size(len(data), limits.TABLE_BYTES, "table")
        return delimited.read(text)
    if export := exports.from_json(text):
        return export
    limits.check_size(len(data), limits.TABLE_BYTES, "table")
    return json_cards.read(text)
