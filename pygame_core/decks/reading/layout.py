"""Which rows of a table are its title, its header, its cards and its quartets' names."""

from dataclasses import dataclass, field
from itertools import islice

from pygame_core.decks import limits
from pygame_core.decks.headings import Heading, is_unit_or_direction, read_heading, with_second_line
from pygame_core.decks.number_columns import (
    Marks,
    NumberAnswers,
    NumberColumn,
    first_figure,
    marks_in,
)
from pygame_core.decks.reading import words
from pygame_core.decks.reading.answers import Answers, unknown
from pygame_core.decks.reading.codes import looks_like_code
from pygame_core.decks.reading.roles import Column, guess_roles
from pygame_core.decks.reading.table import Row, Steps, Table
from pygame_core.decks.spreadsheet_text import unguarded

_SAMPLE_ROWS = 60
_SAMPLE_CELLS = 30


@dataclass
class Layout:
    """A table, turned so that a card is a row. `sections` maps a card to the line above it."""

    table: Table
    turned: bool
    rows: list[Row]
    header_row: int
    title: str
    cards: list[Row]
    sections: dict[int, str]
    columns: list[Column]
    marks: Marks
    # So that an answer about one column does not have all of them read again.
    read: dict[int, tuple[NumberAnswers, NumberColumn]] = field(default_factory=dict)


def lay_out(table: Table, answers: Answers) -> Steps[Layout]:
    """Sort the rows, and guess the columns' roles."""
    rows = table.rows
    wide = [row for row in rows[:_SAMPLE_ROWS] if len(row.filled) >= 24]
    turned = answers.cards_in == "columns" if answers.cards_in else 4 <= len(wide) < 24
    notes = [row for row in rows if len(row.filled) == 1] if turned else []
    if turned:
        limits.check_shape(0, len(rows) - len(notes))
        columns = zip(*(row.cells for row in rows if row not in notes), strict=True)
        rows = [Row(at, list(cells)) for at, cells in enumerate(columns, 1) if any(cells)]
    header, first = yield from _header(rows, answers.header_row)
    headings = [Heading("")] * len(rows[0].cells) if rows else []
    if header:
        headings = [read_heading(unguarded(cell)) for cell in header.cells]
        while first < len(rows) and _is_second_line(rows[first]):
            headings = list(map(_continued, headings, rows[first].cells))
            first += 1
    cards, sections = yield from _cards(rows, first, header, answers)
    above = [row for row in rows[:first] if header is None or row.number < header.number]
    lone = [row.filled[0] for row in notes + above if len(row.filled) == 1]
    titles = [table.title, *(line for line in lone if line != sections.get(0))]

    found, marks = [], Marks()
    for at, heading in enumerate(headings):
        found.append(Column(at + 1, heading, [row.cells[at] for row in cards]))
        marks |= marks_in(found[-1].sample)
        yield None
    yield from guess_roles(found)
    title = unguarded(next(filter(None, titles), "").lstrip("# "))
    number = header.number if header else 0
    return Layout(table, turned, rows, number, title, cards, sections, found, marks)


def _numbers(row: Row, most: int) -> int:
    return len(list(islice(filter(first_figure, row.filled[:_SAMPLE_CELLS]), most)))


def _header(rows: list[Row], number: int | None) -> Steps[tuple[Row | None, int]]:
    """The header, and the index of the row after it or, without one, of the first card."""
    if number:
        if (at := next((at for at, row in enumerate(rows) if row.number == number), None)) is None:
            raise unknown("filled row", number, [row.number for row in rows[:5]])
        return rows[at], at + 1
    counts = []
    for row in rows[:_SAMPLE_ROWS]:
        counts.append(_numbers(row, _SAMPLE_CELLS))
        yield None
    usual = sorted(count for count in counts if count > 1) or [2]
    enough = max(2, (usual[len(usual) // 2] + 1) // 2)
    first = next((at for at, count in enumerate(counts) if count >= enough), 0)
    if number == 0 or not rows:
        return None, 0 if number == 0 else first
    width = len(rows[first].filled)
    above = [at for at in range(first) if 2 * len(rows[at].filled) > max(2, width)]
    worded = [at for at in above if not looks_like_code(rows[at].filled[0])]
    at = max(worded, key=lambda at: len(rows[at].filled), default=None)
    return (None, min([first, *above])) if at is None else (rows[at], at + 1)


def _is_second_line(row: Row) -> bool:
    """A row of units, or of who wins."""
    return _numbers(row, 2) < 2 and any(map(is_unit_or_direction, row.cells[1:]))


def _continued(heading: Heading, cell: str) -> Heading:
    """A row of units has its own label, "Einheit", under the heading of the codes or names."""
    labels = (words.NAME, words.NUMBERING, words.GROUP)
    labelled = any(words.says(label, heading.name) for label in labels)
    return heading if labelled or words.says(words.LABEL, cell) else with_second_line(heading, cell)


def _cards(
    rows: list[Row], first: int, header: Row | None, answers: Answers
) -> Steps[tuple[list[Row], dict[int, str]]]:
    cards: list[Row] = []
    lone: list[tuple[int, Row]] = []
    for at, row in enumerate(rows):
        if row is header:
            continue
        guess = at >= first and _is_card(row) and not (header and row.cells == header.cells)
        if answers.is_card.get(row.number, guess):
            cards.append(row)
        elif at >= first - 1 and len(row.filled) <= 2 and row.number not in answers.is_card:
            lone.append((len(cards), row))
        yield None
    while len(cards) not in (0, 32) and cards[-1].number not in answers.is_card:
        if not words.says(words.TOTAL, cards[-1].filled[0].split()[0]):
            break
        cards.pop()
    sections = {place: row.filled[-1] for place, row in lone if place < len(cards)}
    if len(sections) > 2 and all(place % 4 == 0 for place in sections):
        return cards, sections
    # Not headings, then, but cards of which only the name has been typed.
    names = [row for place, row in lone if 0 < place < len(cards) and row.filled[0][0] != "#"]
    return sorted(cards + names) if len(cards) + len(names) <= 32 else cards, {}


def _is_card(row: Row) -> bool:
    filled = row.filled
    if len(filled) == 1 or filled[0].startswith("# "):
        return False
    return looks_like_code(filled[0]) or len(filled) > 3 or _numbers(row, 1) > 0
