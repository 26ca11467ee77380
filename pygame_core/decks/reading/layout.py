"""Which rows of a table are its title, its header, its cards and its quartets' names."""

from collections import Counter
from statistics import median_low
from typing import NamedTuple

from pygame_core.decks.headings import Heading, is_unit_or_direction, read_heading, with_second_line
from pygame_core.decks.quantities import quantity
from pygame_core.decks.reading import words
from pygame_core.decks.reading.codes import looks_like_code
from pygame_core.decks.reading.table import Row, Table, no_cards
from pygame_core.decks.spreadsheet_text import unguarded


class Layout(NamedTuple):
    """`headings` is None without a header. `sections` maps a card to the line above it."""

    title: str
    headings: list[Heading] | None
    cards: list[Row]
    sections: dict[int, str]


def layout_of(table: Table) -> Layout:
    """Sort the rows. Cards are told by their numbers, everything else by where it stands."""
    rows = _upright(table.rows)
    counts = [row.number_count for row in rows]
    if max(counts, default=0) < 2:
        raise no_cards()
    enough = max(2, (median_low(count for count in counts if count >= 2) + 1) // 2)
    full = [row for row, count in zip(rows, counts, strict=True) if count >= enough]
    numeric = _numeric_columns(full)
    # A note such as "A4 quer" may stand above the header, and look like a card.
    named = (at for at, row in enumerate(rows[: rows.index(full[0])]) if _says_name(row))
    starts = range(max(named, default=0), len(rows))
    first = next((at for at in starts if _starts_cards(rows[at], numeric, enough)), None)
    if first is None:
        raise no_cards()
    header = _header(rows[:first], numeric)
    above = rows[: first if header is None else header]
    below = rows[len(above) + (header is not None) :]
    headings = None
    if header is not None:
        headings = [read_heading(unguarded(cell)) for cell in rows[header].cells]
        while _is_second_line(below[0], numeric, enough):
            cells = zip(headings, below.pop(0).cells, strict=True)
            headings = [_continued(heading, cell) for heading, cell in cells]
        below = [row for row in below if row.cells != rows[header].cells]
    elif above and sum(len(row.filled) == 1 for row in below) >= 6:
        below.insert(0, above.pop())  # the first quartet's name, not a title
    cards, sections = _cards(below, numeric)
    if not cards:
        raise no_cards()
    if headings:
        headings = _over_their_columns(headings, cards)
    return Layout(table.title or _title(above), headings, cards, sections)


def _continued(heading: Heading, cell: str) -> Heading:
    """A row of units has its own label, "Einheit", under the heading of the codes or names."""
    labels = (words.NAME, words.NUMBERING, words.GROUP, words.MEMBER)
    if any(words.says(label, heading.name) for label in labels):
        return heading
    return with_second_line(heading, cell)


def _upright(rows: list[Row]) -> list[Row]:
    """Some tables have a column for each card."""
    wide = [row for row in rows if len(row.filled) >= 20]
    if len(rows) > 15 or len(wide) < 4:
        return rows
    columns = zip(*(row.cells for row in wide), strict=True)
    return [Row(0, list(cells)) for cells in columns]


def _numeric_columns(cards: list[Row]) -> list[int]:
    counts = Counter(at for row in cards for at, cell in enumerate(row.cells) if quantity(cell))
    return [at for at, count in counts.items() if 2 * count >= len(cards)]


def _numbers_in(row: Row, numeric: list[int]) -> int:
    return sum(quantity(row.cells[at]) is not None for at in numeric)


def _starts_cards(row: Row, numeric: list[int], enough: int) -> bool:
    if len(row.filled) > 1 and looks_like_code(row.filled[0]):
        return True
    # Values may be headed by numbers ("2020", "100 m"), but no card is called "Name".
    return not _says_name(row) and _numbers_in(row, numeric) >= min(enough, len(numeric))


def _says_name(row: Row) -> bool:
    return len(row.filled) > 1 and any(words.says(words.NAME, cell) for cell in row.filled)


def _header(rows: list[Row], numeric: list[int]) -> int | None:
    """The fullest of the rows before the cards, if it has words over the numbers."""
    candidates = [
        at
        for at, row in enumerate(rows)
        if len(row.filled) > 1 and 2 * sum(bool(row.cells[i]) for i in numeric) >= len(numeric)
    ]
    return max(candidates, key=lambda at: len(rows[at].filled), default=None)


def _is_second_line(row: Row, numeric: list[int], enough: int) -> bool:
    """A row of units, or of who wins."""
    if _numbers_in(row, numeric) or _starts_cards(row, numeric, enough):
        return False
    over_numbers = [row.cells[at] for at in numeric if row.cells[at]]
    labels = [cell for at, cell in enumerate(row.cells) if cell.strip("-") and at not in numeric]
    if not over_numbers or (len(row.filled) == 1 and row.cells[0]):
        return False
    # With a label it could also be a card whose numbers are all unknown.
    announced = all(words.says(words.UNITS_LABEL, label) for label in labels)
    return announced or any(map(is_unit_or_direction, over_numbers))


def _cards(rows: list[Row], numeric: list[int]) -> tuple[list[Row], dict[int, str]]:
    def is_card(row: Row) -> bool:
        coded = looks_like_code(row.filled[0])
        if len(row.filled) == 1 or (row.filled[0].startswith("# ") and not coded):
            return False
        return coded or _numbers_in(row, numeric) > 0 or len(row.filled) > len(numeric)

    cards = _without_totals([row for row in rows if row.filled and is_card(row)])
    kept = {id(row) for row in cards}
    sections: dict[int, str] = {}
    count = 0
    for row in rows:
        if id(row) in kept:
            count += 1
        elif 0 < len(row.filled) <= 2 and count < len(cards):
            sections[count] = row.filled[-1]
    if len(sections) > 2 and all(at % 4 == 0 for at in sections):
        return cards, sections
    if sections and len(cards) + len(sections) == 32:
        # Not headings, then, but cards of which only the name has been typed.
        last = cards[-1].number
        return [row for row in rows if id(row) in kept or row.number < last], {}
    return cards, {}


def _without_totals(cards: list[Row]) -> list[Row]:
    def is_total(row: Row) -> bool:
        label = row.filled[0]
        if looks_like_code(label):
            return False
        if words.says(words.TOTAL, label.split()[0]) and len(cards) != 32:
            return True
        unlabelled = row.number_count == len(row.filled) < len(cards[0].filled)
        remark = row.number_count < 2
        return len(cards) > 32 and (unlabelled or remark or words.says(words.MAYBE_TOTAL, label))

    while cards and is_total(cards[-1]):
        cards = cards[:-1]
    return cards


def _over_their_columns(headings: list[Heading], cards: list[Row]) -> list[Heading]:
    """R writes no heading over its row numbers, which moves all others to the left."""
    counted = all(row.cells[0] == str(number) for number, row in enumerate(cards, 1))
    short = not headings[-1].name and all(row.cells[-1] for row in cards)
    if counted and short and headings[0].name and not words.says(words.NUMBERING, headings[0].name):
        return [Heading(""), *headings[:-1]]
    return headings


def _title(rows: list[Row]) -> str:
    titles = (row.filled[0] for row in rows if len(row.filled) == 1)
    return unguarded(next(titles, "").lstrip("# "))
