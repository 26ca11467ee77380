"""The usual ways of writing a card's code, all turned into ours: quartet, then letter."""

import re
from collections import Counter
from collections.abc import Sequence

Pair = tuple[int, int]

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]
_BETWEEN = r" ?[-–./_:,]? ?"
_END = r"[.)]?"
_LETTERED = (
    re.compile(rf"([0-9]{{1,3}}){_BETWEEN}([a-z]){_END}"),  # 1A, 1-a, 01 a)
    re.compile(rf"([a-z]){_BETWEEN}([0-9]{{1,3}}){_END}"),  # A1 to H4, A1 to D8
)
_ROMAN_FIRST = re.compile(rf"([ivx]{{1,4}}){_BETWEEN}([a-d1-4]){_END}")
_TWO_LETTERS = re.compile(rf"([a-z]){_BETWEEN}([a-d]){_END}")
_DIGITS = re.compile(r"([0-9]{1,2})(?: ?[-–./_:,] ?|0?)([1-4])\.?")  # 1.1, 1-1, 11, 101


def looks_like_code(text: str) -> bool:
    """Whether this could be a code with a letter. Only a whole column can tell for sure."""
    return any(form.fullmatch(text.lower()) for form in _LETTERED)


def read_codes(cells: Sequence[str], *, digits: bool, headed: bool = False) -> list[str] | None:
    """Our code for each cell, or its text if it has none; None if this is no column of codes.

    `digits` allows codes without a letter. `headed` says that the heading announces codes.
    """
    texts = [cell.lower() for cell in cells]
    readings = [[_pair(text, _LETTERED) for text in texts]]
    readings.append([_pair(text, [_ROMAN_FIRST], roman=True) for text in texts])
    readings.append([_pair(text, [_TWO_LETTERS]) for text in texts])
    if digits:
        readings.append([_pair(text, [_DIGITS]) for text in texts])
    for index, pairs in enumerate(readings):
        share = 0.4 if headed and index == 0 else 0.75
        if _fills_a_grid(pairs, share):
            return from_pairs(pairs, cells)
    return None


def from_pairs(pairs: Sequence[Pair | None], texts: Sequence[str]) -> list[str]:
    """Codes from two counts, of which the one that goes beyond four is the quartet."""
    found = [pair for pair in pairs if pair]
    swap = sum(second > 4 for _, second in found) > sum(first > 4 for first, _ in found)
    turned = [pair[::-1] if pair and swap else pair for pair in pairs]
    sizes = Counter(pair[0] for pair in turned if pair)
    # Eight whole quartets are a deck, whatever they are numbered.
    whole = sorted(sizes) if list(sizes.values()) == [4] * 8 else []
    return [
        f"{whole.index(pair[0]) + 1 if whole else pair[0]}{'ABCD'[pair[1] - 1]}"
        if pair and 1 <= pair[1] <= 4
        else str(text)
        for pair, text in zip(turned, texts, strict=True)
    ]


def dealt(place: int) -> str:
    """The code of the card at this place, counted from 0."""
    return f"{place // 4 + 1}{'ABCD'[place % 4]}"


def counts(cells: Sequence[str]) -> list[int] | None:
    """A column of numbers, single letters or Roman numerals as counts; None for anything else."""
    texts = [cell.lower().removesuffix(".0").rstrip(".)") for cell in cells]
    roman = all(text in _ROMAN for text in texts)
    if roman or all(re.fullmatch(r"[0-9]{1,4}|[a-z]", text) for text in texts):
        return [_count(text, roman) for text in texts]
    return None


def _pair(text: str, forms: Sequence[re.Pattern[str]], roman: bool = False) -> Pair | None:
    for form in forms:
        if (match := form.fullmatch(text)) and (not roman or match[1] in _ROMAN):
            return _count(match[1], roman), _count(match[2], roman=False)
    return None


def _count(text: str, roman: bool) -> int:
    if roman:
        return _ROMAN.index(text) + 1
    return int(text) if text.isdigit() else ord(text) - ord("a") + 1


def _fills_a_grid(pairs: Sequence[Pair | None], share: float) -> bool:
    """Codes come four to a quartet, each once; names such as A4, Q2 and 350r do not."""
    distinct = {pair for pair in pairs if pair}
    for turned in (distinct, {(second, first) for first, second in distinct}):
        fitting = [quartet for quartet, place in turned if 1 <= place <= 4]
        sizes = Counter(fitting)
        grouped = sum(size for quartet, size in sizes.items() if size > 2 and quartet <= len(pairs))
        if (len(fitting) if share < 0.5 else grouped) >= share * len(pairs):
            return True
    return False
