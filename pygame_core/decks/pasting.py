"""A block of cells from a spreadsheet, pasted into a draft."""

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError, tidy
from pygame_core.decks.draft import Draft
from pygame_core.decks.quantities import quantity, read_columns
from pygame_core.decks.reading import codes, delimited, words

NAME = -1  # the column before the first value


def is_block(text: str) -> bool:
    """Whether this is more than one cell."""
    return any(mark in text.strip() for mark in "\t\n\r")


def paste(draft: Draft, card: int, column: int, text: str) -> int:
    """Fill cells from this one rightwards and downwards, and return how many cards that was.

    The draft needs its 32 places. A block that does not fit raises, and changes nothing.
    """
    limits.check_size(len(text), limits.TABLE_BYTES, "table")
    rows = _rows(text)
    if column == NAME:
        rows = _without_header_and_codes(rows)
    width = max(map(len, rows), default=0)
    values = [index for index in draft.played if index >= column]
    room = len(draft.cards) - card, len(values) + (column == NAME)
    if len(rows) > room[0] or width > room[1]:
        message = (
            f"The block has {len(rows)} × {width} cells, "
            f"but from here there is room for {room[0]} × {room[1]}."
        )
        raise DeckError("block-too-large", message, block=(len(rows), width), room=room)
    cards = draft.cards[card : card + len(rows)]
    columns = [[row[at] if at < len(row) else "" for row in rows] for at in range(width)]
    if column == NAME and columns:
        for target, name in zip(cards, columns.pop(0), strict=True):
            target.name, target.stand_in = name, False
    stated = [draft.values[index].unit for index in values[: len(columns)]]
    for index, (unit, cells) in zip(values, read_columns(columns, stated), strict=False):
        draft.values[index].unit = unit
        for target, cell in zip(cards, cells, strict=True):
            target.cells[index] = cell
    return len(rows)


def _rows(text: str) -> list[list[str]]:
    """An empty line in the middle stays: it is the empty cell of a single column."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip()
    separator = ";" if "\t" not in text and all(";" in line for line in text.split("\n")) else "\t"
    rows: list[list[str]] = []
    for _, cells in delimited.split(text, separator):
        while cells and not cells[-1].strip():
            cells.pop()
        limits.check_shape(len(rows) + 1, len(cells))
        rows.append([tidy(cell) for cell in cells])
    return rows


def _without_header_and_codes(rows: list[list[str]]) -> list[list[str]]:
    if len(rows) > 1 and not any(map(quantity, rows[0][1:])):
        over_values = len(rows[0]) > 2 and all(rows[0][1:])
        if over_values or any(words.says(words.NAME, cell) for cell in rows[0]):
            rows = rows[1:]
    # "A4" followed by numbers is an Audi; followed by a name, it is a code.
    coded = all(len(row) > 1 and codes.looks_like_code(row[0]) for row in rows)
    if coded and not all(quantity(row[1]) for row in rows):
        return [row[1:] for row in rows]
    return rows
