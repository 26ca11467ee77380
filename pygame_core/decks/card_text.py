"""The text of one printed card, as a camera's text recognition copies it.

A figure may follow its label on the same line or the next, or all figures may follow all labels.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from pygame_core.decks.headings import read_heading
from pygame_core.decks.icons import icon_for_name
from pygame_core.decks.parts import tidy
from pygame_core.decks.quantities import Quantity, figures, quantity, says_nothing

_LONGEST_NAME = 45  # a longer line is prose

_CODE = re.compile(r"^[1-8] ?[A-Da-d](?: [-–|] | |$)| [1-8][A-D]$|^[A-Ha-h] ?[1-8]$")
_OTHER_CODE = re.compile(r"^[A-H][1-8] | [A-H][1-8]$")  # in a name, this is an Audi
# The one usual label that is made of numbers.
_SPRINT = re.compile(r"\b[0O] ?(?:[-–]|auf|bis|to) ?[0-9]{2,3}(?: ?(?:km/h|mph))?", re.IGNORECASE)
_BEFORE_FIGURE = re.compile(r"\s*(?:[:=]\s|(?<![0-9])[:=]|\.{2,}|…)\s*|\s")


class CardText(NamedTuple):
    """`figures` has each figure's label, or "" where it has none."""

    code: str
    quartet: str
    name: str
    figures: list[tuple[str, str]]


def read_card(text: str, names: Sequence[str] = ()) -> CardText:
    """Take a card's text apart. `names` are those of the deck's values, if it has any yet.

    >>> read_card("2B Sportwagen\\nBlitz 911\\nHubraum: 1598 ccm\\nLeistung\\n110 kW/150 PS")[2:]
    ('Blitz 911', [('Hubraum', '1598 ccm'), ('Leistung', '110 kW/150 PS')])
    """
    reader = _Reader(names)
    for line in _lines(text, names):
        reader.read(reader.without_code(line))
    reader.pair_up()
    short = [line for line in reader.head if len(line) <= _LONGEST_NAME][:2]
    quartet, name = ["", "", *short][-2:]
    return CardText(reader.code, _OTHER_CODE.sub("", quartet), name, reader.found)


class _Reader:
    def __init__(self, names: Sequence[str]) -> None:
        self.names, self.code = names, ""
        self.head: list[str] = []  # the lines before the first label
        self.found: list[tuple[str, str]] = []
        self.labels: list[str] = []  # the lines without a figure, since the last pairing
        self.run: list[str] = []  # the lines with only a figure, after those

    def without_code(self, line: str) -> str:
        match = None if self.code else _CODE.search(line)
        if match is None:
            return line
        # Further down, "2 A" may be amperes, and "V8 1A" anything.
        awaited = self.labels and is_label(self.labels[-1], self.names)
        if awaited or (match[0] != line and (self.found or self.run)):
            return line
        self.code = match[0].strip(" -–|").replace(" ", "").upper()
        return (line[: match.start()] + line[match.end() :]).strip()

    def read(self, line: str) -> None:
        label, figure = _split(line)
        in_values = self.found or self.run or any(is_label(one, self.names) for one in self.labels)
        if figure and not label:
            is_name = self.code and not in_values and not self.labels  # as "504" is
            (self.labels if is_name else self.run).append(figure)
        elif figure and (in_values or ":" in line or self._starts_values(label)):
            self.pair_up()
            self.found.append((label, figure))
        elif line:
            if self.run:
                self.pair_up()
            self.labels.append(line.rstrip(": "))

    def _starts_values(self, label: str) -> bool:
        """Whether this is the label of "Baujahr 1974", rather than half of "Porsche 911"."""
        known = bool(self.names) and is_label(label, self.names)
        return known or (bool(self.labels) and is_label(label, ()))

    def pair_up(self) -> None:
        """Give the last figures the last labels, unless one too many or too few would shift all."""
        labels, run = self.labels, self.run
        known = (at for at, line in enumerate(labels) if is_label(line, self.names))
        first, start = next(known, len(labels)), len(labels) - len(run)
        unknown_first = self.found or len(run) == 1 or (not self.names and start > 0)
        fits = start == first or (
            0 <= start < first < len(labels) + bool(self.found) and unknown_first
        )
        if not self.found:
            self.head += labels[: start if fits else first]
        self.found += zip(labels[start:] if fits else [""] * len(run), run, strict=True)
        self.labels, self.run = [], []


def _lines(text: str, names: Sequence[str]) -> Iterator[str]:
    """A field takes the line breaks out, so a value's name also starts a line."""
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    for line in filter(None, map(tidy, text.splitlines())):
        starts = [m.start() for m in re.finditer(rf"(?i)(?<!\S)({known})(?!\w)", line) if known]
        cuts = [0, *starts] if len(starts) > 1 else [0]
        parts = (line[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True))
        yield from filter(None, (part.strip(" ,;|•·") for part in parts))


def _split(line: str) -> tuple[str, str]:
    """A line's label and figure. Either may be empty."""
    sprint = _SPRINT.search(line)
    if not sprint and _is_figure(line):
        return "", line
    for gap in _BEFORE_FIGURE.finditer(line, sprint.end() if sprint else 0):
        label, figure = line[: gap.start()], line[gap.end() :]
        if figure[:2] in ("- ", "– "):
            continue  # a dash between the two is no minus
        if _is_figure(figure):
            return label.rstrip(":=-– "), figure
    # A figure that cannot be read still holds its label's place, and is shown to be put right.
    label, colon, figure = line.partition(": ")
    return (label, figure) if colon else (line, "")


def _is_figure(text: str) -> bool:
    return says_nothing(text) or bool(quantities_in(text))


def quantities_in(text: str) -> list[Quantity]:
    return [one for part in figures(text) if (one := quantity(part))]


def is_label(line: str, names: Sequence[str]) -> bool:
    if names:
        return value_named(line, names) is not None
    return len(line) <= _LONGEST_NAME and bool(icon_for_name(line) or read_heading(line).marked)


def value_named(label: str, names: Sequence[str]) -> int | None:
    """The value that a label means, though it be cut short or have a letter misread."""
    keys = list(map(_key, names))
    for key in filter(None, (_key(label), _key(read_heading(label).name))):
        if key in keys:
            return keys.index(key)
        inside = [name for name in keys if len(key) > (2 if "." in label else 3) and key in name]
        close = inside or get_close_matches(key, keys, n=2, cutoff=0.8)
        if len(close) == 1:
            return keys.index(close[0])
    return None


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
