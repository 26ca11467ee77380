"""One column of a table's cards, and what can be told from its heading and its cells."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from pygame_core.decks import units
from pygame_core.decks.headings import Heading
from pygame_core.decks.quantities import common_unit, quantity
from pygame_core.decks.reading import codes, words

# What Excel makes of "16.7" when it expects "16,7". The column is still one of numbers.
_MANGLED = re.compile(r"[0-9]{1,2}\. ?[A-Z][a-zä]{2}|[A-Z][a-zä]{2} [0-9]{2}|[0-9-]{10}")
_DATE = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}")
_FILE = re.compile(
    r".*\.(?i:jpe?g|png|gif|webp|svg|bmp|heic)|(https?|data|photo|element):.*|[a-z._]+/[a-z0-9_/-]+"
)


@dataclass(eq=False)
class Column:
    """`heading.name` is empty where the table has none for it."""

    index: int
    heading: Heading
    cells: list[str]

    def headed(self, kind: re.Pattern[str]) -> bool:
        """Whether the heading is one of these words, and does not announce a value."""
        return not self.heading.marked and words.says(kind, self.heading.name)

    @property
    def identifies(self) -> bool:
        """Whether the heading announces a number or key that only tells the cards apart."""
        named = not self.heading.marked and words.IDENTIFIER.fullmatch(self.heading.name)
        return bool(named) or self.headed(words.NUMBERING)

    @cached_property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell]

    @cached_property
    def filled_down(self) -> list[str]:
        """The cells, each empty one repeating the one above, as merged cells are meant."""
        cells, above = [], ""
        for cell in self.cells:
            above = cell or above
            cells.append(above)
        return cells

    @cached_property
    def number_share(self) -> float:
        """The share of the cards that have a number here, in units that compare."""
        found = [q for cell in self.filled if (q := quantity(cell))]
        unit = self.heading.unit or common_unit(found)
        count = sum(units.is_known(q.unit) or units.factor(q.unit, unit) is not None for q in found)
        if count:
            count += sum(_MANGLED.fullmatch(cell) is not None for cell in self.filled)
        return count / len(self.cells)

    @property
    def variety(self) -> float:
        """1 if every card has a cell of its own."""
        return len(set(self.filled)) / len(self.cells)

    @property
    def holds_files(self) -> bool:
        """Whether these are pictures' file names or addresses."""
        files = sum(_FILE.fullmatch(cell) is not None for cell in self.filled)
        return self.headed(words.PICTURE) or 2 * files > len(self.filled)

    @property
    def holds_dates(self) -> bool:
        """Whether these are days of the calendar."""
        return all(map(_DATE.match, self.filled))

    @property
    def holds_prose(self) -> bool:
        """Whether these are sentences rather than names."""
        return sum(cell.count(" ") for cell in self.filled) > 4 * len(self.filled)

    @property
    def is_yes_or_no(self) -> bool:
        """Whether this is 0 and 1 under a heading that does not announce a value."""
        return not self.heading.marked and set(self.filled) == {"0", "1"}

    @cached_property
    def counts_the_cards(self) -> bool:
        """Whether these are the numbers from 0 or 1 up, each once."""
        numbers = codes.counts(self.cells)
        if self.heading.marked or not numbers or len(numbers) < 8:
            return False
        low = min(numbers)
        return low <= 1 and sorted(numbers) == list(range(low, low + len(numbers)))

    @property
    def runs_on(self) -> bool:
        """Whether each number is one more than the one above, wherever they start."""
        numbers = [] if self.heading.marked else codes.counts(self.cells) or []
        return len(numbers) >= 8 and all(b == a + 1 for a, b in pairwise(numbers))

    @property
    def is_grouping(self) -> bool:
        """Whether equal cells come in runs, or make groups of one size."""
        runs = len(list(groupby(self.filled_down)))
        return 3 * runs <= len(self.cells) or len(set(Counter(self.filled_down).values())) == 1

    @cached_property
    def comes_in_fours(self) -> bool:
        """Whether the cards fall into groups of four here, of which two may be incomplete."""
        sizes = list(Counter(self.filled_down).values())
        whole = sizes.count(4)
        return all(self.filled_down) and max(sizes) == 4 and whole >= max(2, len(sizes) - 2)
