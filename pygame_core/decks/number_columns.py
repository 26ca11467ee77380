"""A column of figures: its unit, its numbers, and what its cells leave open."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame_core.decks import units
from pygame_core.decks.quantities import Cell, Quantity, common_unit, figures, quantity, read_cell
from pygame_core.thought import Thought

PLAIN = "-"  # as the answer `bare`: a number without "Mio." is just that number

Marks = frozenset[tuple[str, bool]]
"""What a writer has used "." and "," for: (mark, whether it starts decimals)."""

_LABEL = re.compile(r"[^:]{1,30}: ")
_ERA = re.compile(r"(.+?) ?(?:(v\.? ?Chr|v\.? ?u\.? ?Z|B\.?C\.?E?)|n\.? ?Chr|A\.?D|CE)\.?")
_RANGE = re.compile(r"(.*?[^-– ]) ?(?:[-–]|\b(?:bis|to)\b) ?([-−]?[0-9].*)")
_USUAL_UNITS = ("g", "kg", "t", "mm", "cm", "m", "km", "s", "min", "h", "ccm", "l")
_CELLS_A_STEP = 100


class NumberAnswers(NamedTuple):
    """How to read a column; see `reading.ColumnAnswers`. Empty is unanswered."""

    unit: str = ""
    decimal: str = ""
    figure: str = ""
    bare: str = ""
    usual_decimal: str = ""  # the table's, which counts only where the cells do not tell


class Doubt(NamedTuple):
    """What the column's cells do not tell. It stays listed once it has its `answer`."""

    kind: str  # the field of `NumberAnswers` that settles it
    at: int  # the first cell that it concerns
    options: dict[str, str]  # each answer, and what it makes of that cell
    answer: str


class NumberColumn(NamedTuple):
    """A cell that is in doubt, or is no number, stays text."""

    unit: str
    cells: list[Cell]
    doubts: list[Doubt]
    clock: bool


def first_figure(text: str) -> Quantity | None:
    """The cell's number, even behind a label or as the first of two."""
    if text.isdecimal():
        return quantity(text)
    text = _as_year(_LABEL.sub("", text, count=1) if ": " in text else text)
    return quantity((_halves(text) or [text])[0])


def marks_in(texts: Iterable[str]) -> Marks:
    """What these cells show about their writer's "." and ","."""
    return frozenset().union(*{found.shows for text in texts if (found := quantity(text))})


def read_column(
    texts: Sequence[str], answers: NumberAnswers, elsewhere: Marks
) -> Thought[NumberColumn]:
    """The column's numbers. `elsewhere` is what the rest of the table shows about its marks."""
    texts = _without_label(texts)
    pairs: dict[int, list[str]] = {}
    for at, text in enumerate(map(_as_year, texts)):
        texts[at] = text
        if halves := _halves(text):
            pairs[at] = halves
        quantity(text)  # the costly part, which is cached
        if at % _CELLS_A_STEP == 0:
            yield
    unit, figure = _pick_figures(texts, pairs, answers)
    waiting = set(pairs) if figure and not figure.answer else set()
    found = {at: q for at, text in enumerate(texts) if at not in waiting and (q := quantity(text))}
    yield

    bare = _bare_numbers(texts, found, unit, answers.bare)
    if bare and bare.answer != PLAIN:
        mixed = len({q.unit for q in found.values()}) > 2 or PLAIN in bare.options
        for at in [at for at, q in found.items() if _is_bare(q, PLAIN in bare.options)]:
            with_unit = type(texts[at])(f"{texts[at]} {bare.answer}")
            if bare.answer and (q := quantity(with_unit)):
                texts[at], found[at] = with_unit, q
            elif mixed:
                waiting.add(at)
    unit = unit or common_unit(list(found.values()))
    is_decimal, mark = _marks(texts, found, elsewhere, answers)

    cells: list[Cell] = []
    for at, text in enumerate(texts):
        decimal = is_decimal.get(found[at].doubt) if at in found else None
        cells.append(str(text) if at in waiting else read_cell(text, unit, decimal))
        if at % _CELLS_A_STEP == 0:
            yield
    clock = any(q.clock for q in found.values()) and units.factor(unit or "min", "s") != 1
    return NumberColumn(unit, cells, [doubt for doubt in (figure, bare, mark) if doubt], clock)


def _without_label(texts: Sequence[str]) -> list[str]:
    """Drop what most cells start with, as "0-100: " in "0-100: 4,3 s"."""
    labels = Counter(match[0] for text in texts if ":" in text and (match := _LABEL.match(text)))
    for label, count in labels.most_common(1):
        if 2 * count > sum(map(bool, texts)):
            return [text.removeprefix(label) for text in texts]
    return list(texts)


def _as_year(text: str) -> str:
    year = None if text[-1:].isdigit() else _ERA.fullmatch(text)
    if year is None or not quantity(year[1]):
        return text
    return re.sub("(?=[0-9])", "-", year[1], count=1) if year[2] else year[1]


def _halves(text: str) -> list[str]:
    """The two figures of "45 kW/61 PS" or "8-11 Jahre", each with its unit."""
    if text.isdecimal() or (text.endswith(")") and quantity(text)):  # an aside is no equal
        return []
    if len(both := figures(text)) == 2:
        return both
    ends = _RANGE.fullmatch(text) if len(text) < 60 else None
    if not ends or quantity(text) or not (low := quantity(ends[1])):
        return []
    high = quantity(ends[2])
    return [ends[1] if low.unit else f"{ends[1]} {high.unit}".strip(), ends[2]] if high else []


def _pick_figures(
    texts: list[str], pairs: dict[int, list[str]], answers: NumberAnswers
) -> tuple[str, Doubt | None]:
    """Put one of two figures in each cell's place. Returns the column's unit, too."""
    unit = answers.unit
    if not pairs:
        return unit, None
    at, halves = next(iter(pairs.items()))
    options = dict(zip(("first", "second"), halves, strict=True))
    fitting = [key for key, half in options.items() if unit and _is_in(half, unit)]
    settled = len(fitting) == 1
    answer = fitting[0] if settled else answers.figure
    if answer:
        index = list(options).index(answer)
        for place, both in pairs.items():
            texts[place] = both[index]
        if unit.lower() in ("kw/ps", "ps/kw"):
            unit = unit.split("/")[index]
    return unit, None if settled else Doubt("figure", at, options, answer)


def _is_in(text: str, unit: str) -> bool:
    found = quantity(text)
    return bool(found and found.unit and units.factor(found.unit, unit))


def _is_bare(found: Quantity, among_millions: bool) -> bool:
    """Among millions, 850000 is plainly itself."""
    return not found.unit and found.number != 0 and not (among_millions and abs(found.number) > 999)


def _bare_numbers(
    texts: list[str], found: dict[int, Quantity], unit: str, answer: str
) -> Doubt | None:
    """Among "850 g" and "1,2 kg", or among "2,1 Mio.", nobody knows what a bare "46" is."""
    written = list(dict.fromkeys(q.unit for q in found.values() if units.is_known(q.unit)))
    scales = [each for each in written if units.without_scale(each) != each]
    bare = [at for at, q in found.items() if _is_bare(q, bool(scales))]
    if scales and bare and units.without_scale(unit) == unit:
        choices = [PLAIN, *scales]
    elif unit or scales or not bare or not written:
        return None
    else:
        # A unit on a few cells may be there just because theirs is not the column's.
        others = _USUAL_UNITS if 2 * len(bare) > len(found) else ()
        kin = [each for each in (*written, *others) if units.factor(each, written[0])]
        choices = list({units.factor(each, written[0]): each for each in reversed(kin)}.values())
    options = {each: f"{texts[bare[0]]} {each}".removesuffix(f" {PLAIN}") for each in choices}
    return Doubt("bare", bare[0], options, answer) if len(options) > 1 else None


def _marks(
    texts: list[str], found: dict[int, Quantity], elsewhere: Marks, answers: NumberAnswers
) -> tuple[dict[str, bool], Doubt | None]:
    """Whether the mark in "1.598" and in "1,598" starts decimals, where that is known."""
    own = frozenset().union(*{q.shows for q in found.values()})
    whole = [abs(q.number) for q in found.values() if not q.doubt]
    known, doubt, answer = {}, None, answers.decimal or answers.usual_decimal
    for mark in ".,":
        uses = {decimal for used, decimal in own if used == mark}
        if not uses:
            uses = {decimal for used, decimal in elsewhere if used == mark}
            # People who type "9.8" still type "1.200" for twelve hundred, and "617" beside it.
            if uses == {True} and (mark == "." or (whole and min(whole) >= 100)):
                uses = set()
        doubtful = next((at for at, q in found.items() if q.doubt == mark), None)
        if len(uses) != 1 and doubtful is not None and doubt is None:
            text = texts[doubtful]
            options = {",.".replace(mark, ""): text.replace(mark, "", 1), mark: text}
            doubt = Doubt("decimal", doubtful, options, answer)
        if len(uses) == 1 and not answers.decimal:
            known[mark] = uses.pop()
        elif answer:
            known[mark] = mark == answer
    return known, doubt
