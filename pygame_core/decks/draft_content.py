"""What a draft holds. `checks` looks at it, and `draft` changes it and makes the deck."""

import re
from dataclasses import dataclass, field

from pygame_core.decks.quantities import Cell, quantity

_CODE = re.compile(r"([1-9][0-9]{0,3})[A-D]")


@dataclass
class DraftValue:
    """A value that may still lack its name. One that is not `played` is only kept."""

    name: str = ""
    unit: str = ""
    lower_wins: bool = False
    icon: str = ""
    notation: str = ""
    played: bool = True


@dataclass
class DraftCard:
    """A card that may be incomplete. `row` is where a file had it, or 0."""

    code: str
    name: str = ""
    cells: list[Cell] = field(default_factory=list)
    picture: str = ""
    row: int = 0
    stand_in: bool = False

    @property
    def quartet(self) -> int | None:
        """The quartet's number, above 8 in a larger deck; None if the code is none."""
        match = _CODE.fullmatch(self.code)
        return int(match[1]) if match else None

    @property
    def complete(self) -> bool:
        """Whether the name and every number are there, even if a mark is still in doubt."""
        return bool(self.name) and all(not isinstance(c, str) or quantity(c) for c in self.cells)

    @property
    def blank(self) -> bool:
        """Whether this is only a place for a card."""
        return not self.name and not self.picture and all(cell == "" for cell in self.cells)


@dataclass
class DraftContent:
    """Any number of values and cards; `left_out` names a file's columns that were not used."""

    name: str = ""
    values: list[DraftValue] = field(default_factory=list)
    cards: list[DraftCard] = field(default_factory=list)
    quartets: list[str] = field(default_factory=lambda: [""] * 8)
    left_out: list[str] = field(default_factory=list)

    @property
    def played(self) -> list[int]:
        """The indexes of the values that are played."""
        return [index for index, value in enumerate(self.values) if value.played]
