"""From a table to a draft: which column holds the names, and which ones hold values."""

import re
from collections import defaultdict

from pygame_core.decks.deck import is_picture
from pygame_core.decks.draft import Draft, DraftCard, DraftValue
from pygame_core.decks.headings import Heading
from pygame_core.decks.quantities import quantity, read_columns
from pygame_core.decks.reading import words
from pygame_core.decks.reading.coding import find_codes
from pygame_core.decks.reading.column import Column
from pygame_core.decks.reading.json_cards import UNNAMED
from pygame_core.decks.reading.layout import Layout, layout_of
from pygame_core.decks.reading.table import Table
from pygame_core.decks.spreadsheet_text import unguarded

_SECTION_NUMBER = re.compile(r"(?i)((quartett?|gruppe|group) )?([0-9]{1,2}|[A-H])([.:)]| [-–]) ")


def draft_from(table: Table, language: str) -> Draft:
    """All that the table says about a deck."""
    layout = layout_of(table)
    columns = _columns(layout)
    codes, used = find_codes(columns)
    rest = [column for column in columns if column not in used]
    named_by = _name_column(rest)
    rest = [column for column in rest if column is not named_by]
    values = _value_columns(rest)
    rest = [column for column in rest if column not in values]
    if table.splits_numbers and values:
        _rejoin(values[-1], rest)

    read = read_columns([c.cells for c in values], [c.heading.unit for c in values])
    draft = Draft(layout.title)
    for number, (column, (unit, _)) in enumerate(zip(values, read, strict=True), 1):
        name = column.heading.name
        if layout.headings is None or name == UNNAMED:
            name = f"Wert {number}" if language == "de" else f"Value {number}"
        draft.values.append(DraftValue(name.strip("?") and name, unit, column.heading.lower_wins))
    for at, (code, row) in enumerate(zip(codes, layout.cards, strict=True)):
        name = unguarded(str(named_by.cells[at])) if named_by else ""
        draft.cards.append(DraftCard(code, name, [cells[at] for _, cells in read], row=row.number))

    used = [*_name_quartets(draft, rest, layout), *_take_pictures(draft, rest)]
    if named_by and named_by.headed(words.MODEL):
        used += _add_makes(draft, rest, used)
    elif named_by and layout.headings is None:
        _complete_names(draft, named_by, rest)
    draft.left_out = [c.heading.name for c in rest if c not in used and c.heading.name and c.filled]
    return draft


def _columns(layout: Layout) -> list[Column]:
    cells = list(zip(*(row.cells for row in layout.cards), strict=True))
    headings = layout.headings or [Heading("")] * len(cells)
    pairs = [(h, list(c)) for h, c in zip(headings, cells, strict=True) if h.name or any(c)]
    return [Column(index, heading, column) for index, (heading, column) in enumerate(pairs)]


def _name_column(columns: list[Column]) -> Column | None:
    for column in columns:
        # "Titel" over small numbers is a football club's titles.
        if column.headed(words.NAME) and column.filled and not _counts_titles(column):
            return column
    has_makes = any(column.headed(words.MAKE) and column.variety < 0.7 for column in columns)
    for column in columns:
        if column.headed(words.MODEL) and (column.variety > 0.7 or (has_makes and column.filled)):
            return column
    texts = [c for c in columns if c.number_share < 0.8 and not (c.holds_files or c.holds_dates)]
    if texts:
        return max(texts, key=_fitness_as_name)
    # Peugeots and Porsches are called by numbers. That shows only where values remain without them.
    numbered = [c for c in columns if not (c.counts_the_cards or c.runs_on or c.identifies)]
    if len(numbered) > 5 and not numbered[0].heading.marked and numbered[0].variety > 0.9:
        return numbered[0]
    return None


def _counts_titles(column: Column) -> bool:
    return column.heading.name.lower() in ("titel", "title") and column.number_share > 0.8


def _fitness_as_name(column: Column) -> tuple[bool, float, bool]:
    """Best is a name of its own for nearly every card; keys and sentences are a last resort."""
    own = min(column.variety, 0.8) - column.holds_prose / 2 - column.identifies / 4
    return not column.heading.marked, own, "name" in column.heading.name.lower()


def _value_columns(columns: list[Column]) -> list[Column]:
    columns = [column for column in columns if not _only_orders(column)]
    clear = [c for c in columns if c.number_share >= 0.5]
    # Each of these is a value only if the deck cannot do without it.
    for doubtful in (_numbers_the_rows, lambda column: column.is_yes_or_no):
        if len(plain := [c for c in clear if not doubtful(c)]) >= 4:
            clear = plain
    if len(clear) > 5:
        clear = [c for c in clear if not c.counts_the_cards]
    # A column full of gaps or odd cells is asked about, unless the deck is complete without it.
    room = len(clear) < 5
    return [c for c in columns if c in clear or (c.number_share < 0.5 and _may_be_value(c, room))]


def _only_orders(column: Column) -> bool:
    """Whether the column numbers or groups the cards, or points to their pictures."""
    if not column.heading.name:
        in_blocks = column.comes_in_fours and column.filled_down[:8] == ["1"] * 4 + ["2"] * 4
        return in_blocks or column.counts_the_cards
    groups = column.headed(words.GROUP) and column.is_grouping
    return groups or column.identifies or column.headed(words.PICTURE)


def _numbers_the_rows(column: Column) -> bool:
    return (
        column.index == 0
        and column.runs_on
        and (column.counts_the_cards or not column.heading.name)
    )


def _may_be_value(column: Column, room: bool) -> bool:
    digits = sum(cell[0].isdigit() for cell in column.filled)
    if column.heading.marked:
        return 2 * digits >= len(column.filled) and (room or digits > 0)
    if not room or column.holds_dates or column.holds_files or column.holds_prose:
        return False
    unread = digits > 0.9 * len(column.cells) and column.variety > 0.3  # such as "10-15" or "3:45"
    return unread or (bool(column.heading.name) and column.number_share >= 0.2)


def _rejoin(last: Column, others: list[Column]) -> None:
    """A row with a number too many had an unquoted comma in it, somewhere: have it looked at."""
    for column in others:
        if column.index > last.index and not column.heading.name and column.number_share < 0.5:
            for at, cell in enumerate(column.cells):
                if quantity(cell):
                    last.cells[at] += f" | {cell}"


def _name_quartets(draft: Draft, columns: list[Column], layout: Layout) -> list[Column]:
    quartets = [card.quartet or 0 for card in draft.cards]
    numbers = range(1, min(max(8, *quartets), len(quartets) + 8) + 1)
    names = {quartets[at]: _section_name(text) for at, text in layout.sections.items()}
    used = []
    for column in sorted(columns, key=lambda column: not column.headed(words.GROUP)):
        found = defaultdict(set)
        for quartet, cell in zip(quartets, column.cells, strict=True):
            if cell:
                found[quartet].add(str(cell))
        if any(len(cells) > 1 for cells in found.values()) or not found:
            continue
        own = {quartet: cells.pop() for quartet, cells in found.items()}
        just_numbers = all(name == str(quartet) for quartet, name in own.items())
        distinct = len(set(own.values())) >= 6 and column.number_share < 0.5
        if not just_numbers and (distinct or column.headed(words.GROUP)):
            names, used = own, [column]
            break
    draft.quartets = [unguarded(names.get(number, "")) for number in numbers]
    return used


def _section_name(text: str) -> str:
    number = _SECTION_NUMBER.match(text)
    return text[number.end() :] if number else text


def _take_pictures(draft: Draft, columns: list[Column]) -> list[Column]:
    """Only the site's own pictures can be named in a table; a photo needs its bytes."""
    for column in columns:
        if column.filled and all(
            is_picture(c) and not c.startswith("photo:") for c in column.filled
        ):
            for card, picture in zip(draft.cards, column.cells, strict=True):
                card.picture = picture
            return [column]
    return []


def _add_makes(draft: Draft, columns: list[Column], used: list[Column]) -> list[Column]:
    """Under "Modell" stands "504"; the card is a Peugeot 504."""
    distinct = len({card.name for card in draft.cards}) == len(draft.cards)
    for column in columns:
        if column.headed(words.MAKE) and not (distinct and column in used):
            for card, make in zip(draft.cards, column.cells, strict=True):
                if card.name and not card.name.startswith(make):
                    card.name = f"{make} {card.name}"
            return [column]
    return []


def _complete_names(draft: Draft, named_by: Column, others: list[Column]) -> None:
    """Without a header, "Blitz" on four cards is half a name if its neighbour tells them apart."""
    if named_by.variety > 0.7:
        return
    for other in others:
        pair = sorted((named_by, other), key=lambda column: column.index)
        names = [" ".join(cells).strip() for cells in zip(*(c.cells for c in pair), strict=True)]
        if abs(other.index - named_by.index) == 1 and len(set(names)) == len(names):
            for card, name in zip(draft.cards, names, strict=True):
                card.name = unguarded(name)
            return
