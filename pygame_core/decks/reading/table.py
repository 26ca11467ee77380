"""What every format is reduced to: numbered rows of tidy texts, all of one width."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError, tidy
from pygame_core.decks.quantities import Exact, quantity

_LONGEST_CELL = 300  # more than any name may have, so a cut text is still refused
_RULE = re.compile(r"[-=:+_ ]*")


class Row(NamedTuple):
    """A row that is not empty, with its number in the file."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell]

    @property
    def number_count(self) -> int:
        """How many cells hold a number."""
        return sum(quantity(cell) is not None for cell in self.cells if cell)


class Table(NamedTuple):
    """`splits_numbers` warns that the separator is a comma, which may have cut "16,7" in two."""

    rows: list[Row]
    title: str = ""
    splits_numbers: bool = False


def rows_of(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The lines without empty rows, ruled lines and empty columns, checked against the limits."""
    kept: list[tuple[int, dict[int, str]]] = []
    used: set[int] = set()
    for number, line in lines:
        if not any(line):
            continue
        cells = {at: cell for at, text in enumerate(line) if text and (cell := _cell(text))}
        if not all(map(_RULE.fullmatch, cells.values())) or len(cells) == 1:
            kept.append((number, cells))
            used.update(cells)
            limits.check_shape(len(kept), len(used))
    columns = sorted(used)
    return [Row(number, [cells.get(at, "") for at in columns]) for number, cells in kept]


def _cell(text: str) -> str:
    return text if isinstance(text, Exact) else tidy(text[: 10 * _LONGEST_CELL])[:_LONGEST_CELL]


def unsupported(kind: str) -> DeckError:
    """The error for a file of a kind that we know but do not read."""
    message = f"{kind} files cannot be read. Save the table as .xlsx or .csv."
    return DeckError("unsupported-format", message, kind=kind)


def no_cards() -> DeckError:
    """The error for a file with nothing like a card in it."""
    message = "No cards were found. Each card needs a row with its name and its numbers."
    return DeckError("no-cards", message)
