"""Text with only spaces between its cells, where a name may have spaces too."""

import re
from collections import Counter
from itertools import takewhile

from pygame_core.decks import limits, units
from pygame_core.decks.deck import tidy
from pygame_core.decks.quantities import quantity
from pygame_core.decks.reading.codes import looks_like_code

_GAP = re.compile(r"\s{2,}|\t")
_WORD = re.compile(r'"([^"]{0,300})"|([(\[][^()\[\]]{0,40}[)\]]|[^ \t]+)')
_BELONGS_TO_HEADING = re.compile(r"[(\[↓↑].*|[^\W\d]+/\w+")


def split(lines: list[tuple[int, str]]) -> list[tuple[int, list[str]]]:
    """Cells by wide gaps if the columns are lined up, else by counting numbers from the ends."""
    lined_up = [(number, _GAP.split(line.strip())) for number, line in lines]
    width, count = Counter(len(cells) for _, cells in lined_up).most_common(1)[0]
    if width >= 5 and count >= len(lines) - 3:
        return lined_up
    worded = [(number, _words(line)) for number, line in lines]
    cards = [words for _, words in worded if _is_card(words)]
    if not cards:
        return worded
    coded = sum(looks_like_code(words[0]) for words in cards) > 0.8 * len(cards)
    before = coded + _run([words[coded:] for words in cards])
    # A picture's name or a yes or no may follow the numbers.
    runs = [_run([words[before:][::-1][tail:] for words in cards]) for tail in range(3)]
    after = next((tail + run for tail, run in enumerate(runs) if run >= 3), runs[0])
    rows = []
    for number, words in worded:
        if not _is_card(words):
            rows.append((number, _headings(words, before + 1 + after)))
        elif len(words) > before + after:
            end = len(words) - after
            rows.append((number, [*words[:before], " ".join(words[before:end]), *words[end:]]))
        else:
            rows.append((number, words))
    return rows


def _words(line: str) -> list[str]:
    """The words of a line; a usual unit stays with its number."""
    words: list[str] = []
    for match in _WORD.finditer(line):
        word = tidy(match[1] or match[2] or "")
        if words and words[-1][-1:].isdigit() and units.is_known(word) and quantity(words[-1]):
            words[-1] += " " + word
        else:
            words.append(word)
            limits.check_shape(0, len(words))
    return words


def _is_card(words: list[str]) -> bool:
    return sum(quantity(word) is not None for word in words) >= 3


def _run(cards: list[list[str]]) -> int:
    """How many numbers the cards start with: the fewest that is usual, as "Fiat 128" adds one."""
    runs = sorted(len(list(takewhile(quantity, words))) for words in cards)
    return runs[len(runs) // 10]


def _headings(words: list[str], width: int) -> list[str]:
    headings: list[str] = []
    for word in words:
        if headings and len(words) != width and _BELONGS_TO_HEADING.fullmatch(word):
            headings[-1] += " " + word
        else:
            headings.append(word)
    if len(headings) == width:
        return headings
    if any(mark in "".join(words) for mark in "↓(") and len(words) > width:
        # Its words cannot be shared out, so the values stay unnamed and are asked for.
        return ["?"] * width
    return [" ".join(words)]
