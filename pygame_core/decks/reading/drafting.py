"""From a table's layout and the player's answers to a draft, and the questions that are left."""

import re
from collections import Counter
from pathlib import PureWindowsPath
from typing import NamedTuple

from pygame_core.decks.deck import MAX_TEXT, Deck, DeckError, is_picture, tidy
from pygame_core.decks.draft import Draft, DraftCard, DraftValue
from pygame_core.decks.number_columns import Doubt, NumberAnswers, read_column
from pygame_core.decks.quantities import Cell, quantity
from pygame_core.decks.reading import codes
from pygame_core.decks.reading.answers import Answers, ColumnAnswers, unknown
from pygame_core.decks.reading.layout import Layout
from pygame_core.decks.reading.roles import Column, joined
from pygame_core.decks.reading.table import UNCALCULATED, Steps, no_cards
from pygame_core.decks.spreadsheet_text import unguarded

_SECTION_NUMBER = re.compile(r"(?i)\A((quartett?|gruppe|group) )?([0-9]{1,2}|[A-H])([.:)]| [-–]) ")
_QUESTIONS = {
    "decimal": ("ambiguous-number", "may have thousands or decimals, and nothing tells which"),
    "figure": ("two-figures", "has two figures, and only one can count"),
    "bare": ("bare-number", "has no unit, while other cells have"),
    "role": ("uncalculated", ""),
}


class Question(NamedTuple):
    """One doubt about a whole column."""

    column: Column
    doubt: Doubt


class Reading(NamedTuple):
    """`roles` has each column's role, and `values` its index in the draft, by its number."""

    layout: Layout
    roles: dict[int, str]
    values: dict[int, int]
    questions: list[Question]
    draft: Draft

    @property
    def open_questions(self) -> list[Question]:
        """Those that have no answer yet."""
        return [question for question in self.questions if not question.doubt.answer]

    def checked_draft(self, questions: bool = True) -> Draft:
        """The draft, or a `DeckError` if it has no cards or, with `questions`, one is open."""
        if not self.draft.cards or not self.draft.values:
            raise no_cards()
        if questions and (errors := list(map(self._error, self.open_questions))):
            errors[0].draft, errors[0].others = self.draft, tuple(errors[1:])
            raise errors[0]
        return self.draft

    def deck(self) -> Deck:
        """The finished deck, or a `DeckError` with the open questions or the draft's problems."""
        return self.checked_draft().deck()

    def _error(self, question: Question) -> DeckError:
        column, doubt = question
        card, value = self.draft.cards[doubt.at], self.values[column.number]
        name, text = self.draft.values[value].name, str(column.cells[doubt.at])
        reason, fault = _QUESTIONS[doubt.kind]
        fault = f"“{text}” {fault}."
        if text == UNCALCULATED:
            fault = (
                "its formulas were never calculated. Open the workbook in a spreadsheet program "
                "and save it again, or ignore the column."
            )
        message = f"Card {card.code} (row {card.row}), column {name}: {fault}"
        place = {"card": doubt.at, "code": card.code, "row": card.row, "value": value}
        asked = {"answer": doubt.kind, "options": doubt.options, "number": column.number}
        return DeckError(reason, message, **place, column=name, text=text, **asked)


def interpret(layout: Layout, answers: Answers, filename: str, language: str) -> Steps[Reading]:
    """All that the table and the answers say about a deck."""
    said = _by_number(layout.columns, answers)
    roles = {column.number: said[column.number].role or column.role for column in layout.columns}

    def having(role: str) -> list[Column]:
        return [column for column in layout.columns if roles[column.number] == role]

    stem = PureWindowsPath(filename).stem.replace("_", " ")
    name = tidy(answers.name or layout.title or stem)[:MAX_TEXT].strip() or "Quartett"
    draft = Draft(name, cards=_cards(layout, having("code"), having("name"), having("quartet")))
    _name_quartets(draft, layout, having("quartet"))
    for column in having("picture"):
        for card, path in zip(draft.cards, column.cells, strict=True):
            card.picture = path if is_picture(path) and not path.startswith("photo:") else ""
    draft.left_out = [c.heading.name for c in having("ignore") if c.heading.name and c.sample]

    questions, values = [], having("value")
    for index, column in enumerate(values):
        yield index / len(values)
        value, cells, doubts = yield from _value(layout, column, said[column.number], answers)
        if not value.name and (not layout.header_row or layout.table.title):
            value.name = f"{'Wert' if language == 'de' else 'Value'} {index + 1}"
        draft.values.append(value)
        questions += [Question(column, doubt) for doubt in doubts]
        for card, cell in zip(draft.cards, cells, strict=True):
            card.cells.append(cell)
    if values and layout.table.separator == ",":
        _flag_cut_numbers(draft, [c for c in having("ignore") if c.number > values[-1].number])
    indexes = {column.number: index for index, column in enumerate(values)}
    return Reading(layout, roles, indexes, questions, draft)


def _by_number(columns: list[Column], answers: Answers) -> dict[int, ColumnAnswers]:
    said = {column.number: ColumnAnswers() for column in columns}
    names = {column.heading.name: column.number for column in reversed(columns)}
    for key, given in answers.columns.items():
        number = names.get(key) if isinstance(key, str) else key
        if number is None or number not in said:
            raise unknown("column", key, [c.heading.name or c.number for c in columns])
        said[number] = given
    return said


def _value(
    layout: Layout, column: Column, said: ColumnAnswers, answers: Answers
) -> Steps[tuple[DraftValue, list[Cell], list[Doubt]]]:
    heading = column.heading
    unit = heading.unit if said.unit is None else tidy(said.unit)
    how = NumberAnswers(unit, said.decimal, said.figure, said.bare, answers.decimal)
    if column.number not in layout.read or layout.read[column.number][0] != how:
        layout.read[column.number] = how, (yield from read_column(column.cells, how, layout.marks))
    unit, cells, doubts, clock = layout.read[column.number][1]
    if UNCALCULATED in cells:
        doubts = [Doubt("role", cells.index(UNCALCULATED), {"ignore": ""}, ""), *doubts]
    name = heading.name if said.name is None else tidy(said.name)
    lower_wins = heading.lower_wins if said.lower_wins is None else said.lower_wins
    return DraftValue(name, unit, lower_wins, notation="clock" * clock), cells, doubts


def _cards(
    layout: Layout, coded: list[Column], named: list[Column], grouped: list[Column]
) -> list[DraftCard]:
    """Codes come from their columns, from the front of the names, or from the order."""
    names = [
        " ".join(filter(None, (unguarded(column.cells[at]) for column in named)))
        for at in range(len(layout.cards))
    ]
    fronts = [name.partition(" ")[0].rstrip(":") for name in names]
    if coded:
        found = codes.read_codes(joined(coded))
    elif names and all(map(codes.looks_like_code, fronts)) and codes.are_codes(fronts):
        found = codes.read_codes(fronts)
        names = [name.partition(" ")[2].lstrip("-–: ") or name for name in names]
    elif grouped and max(Counter(grouped[0].filled_down).values(), default=0) <= 4:
        order = {name: at for at, name in enumerate(dict.fromkeys(grouped[0].filled_down))}
        found, seen = [], Counter[str]()
        for name in grouped[0].filled_down:
            found.append(codes.dealt(4 * order[name] + seen[name]))
            seen[name] += 1
    else:
        found = list(map(codes.dealt, range(len(names))))
    rows = (row.number for row in layout.cards)
    return [DraftCard(c, name, row=row) for c, name, row in zip(found, names, rows, strict=True)]


def _name_quartets(draft: Draft, layout: Layout, columns: list[Column]) -> None:
    quartets = [card.quartet or 0 for card in draft.cards]
    names = {quartets[at]: _SECTION_NUMBER.sub("", text) for at, text in layout.sections.items()}
    for quartet, cell in zip(quartets, columns[0].cells if columns else (), strict=False):
        if cell and cell != str(quartet):
            names.setdefault(quartet, str(cell))
    count = min(max([8, *quartets]), len(quartets) + 8)
    draft.quartets = [unguarded(names.get(number, "")) for number in range(1, count + 1)]


def _flag_cut_numbers(draft: Draft, after: list[Column]) -> None:
    """A row with a number too many had an unquoted "16,7" in it, somewhere: have it looked at."""
    for column in (c for c in after if c.sample and not c.heading.name and c.number_share < 0.5):
        for card, cell in zip(draft.cards, column.cells, strict=True):
            if quantity(cell):
                card.cells[-1] = f"{card.cells[-1]} | {cell}"
