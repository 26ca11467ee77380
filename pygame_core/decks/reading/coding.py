"""Finds each card's code: in one column, in two, in front of its name, or by counting."""

from collections import Counter

from pygame_core.decks.reading import codes, words
from pygame_core.decks.reading.column import Column

Found = tuple[list[str], list[Column]]


def find_codes(columns: list[Column]) -> Found:
    """The codes, and the columns that said no more. Cuts codes off the front of names."""
    candidates = [
        column for column in columns if not column.heading.marked and not column.headed(words.NAME)
    ]
    candidates.sort(key=lambda column: not column.headed(words.NUMBERING))
    in_order = [codes.dealt(place) for place in range(len(columns[0].cells))]
    return (
        _in_one_column(candidates)
        or _by_quartet(candidates)
        or _before_names(columns)
        or _by_number(candidates)
        or (in_order, [])
    )


def _in_one_column(columns: list[Column]) -> Found | None:
    for digits in (False, True):
        for column in columns:
            headed = column.headed(words.NUMBERING) or column.headed(words.GROUP)
            # "1.1" and "11" are codes only where no value would stand.
            if digits and (column.counts_the_cards or not (headed or column.index == 0)):
                continue
            if found := codes.read_codes(column.cells, digits=digits, headed=headed):
                return found, [column]
    return None


def _by_quartet(columns: list[Column]) -> Found | None:
    for group in sorted(columns, key=lambda column: not column.headed(words.GROUP)):
        numbers = codes.counts(group.filled_down)
        if not (group.comes_in_fours or (numbers and group.headed(words.GROUP))):
            continue
        if group.number_share > 0.5 and not _numbers_quartets(group, numbers, columns):
            continue
        used = [group] if numbers else []  # names are still wanted, for the quartets
        if numbers is None:
            order = {name: at for at, name in enumerate(dict.fromkeys(group.filled_down), 1)}
            numbers = [order[name] for name in group.filled_down]
        for member in columns:
            if member is not group and (places := _places(member, group, numbers)):
                texts = [a + b for a, b in zip(group.filled_down, member.cells, strict=True)]
                pairs = list(zip(numbers, places, strict=True))
                return codes.from_pairs(pairs, texts), [*used, member]
        if group.comes_in_fours:
            seen: Counter[int] = Counter()
            pairs = []
            for number in numbers:
                seen[number] += 1
                pairs.append((number, seen[number]))
            return codes.from_pairs(pairs, group.filled_down), used
    return None


def _numbers_quartets(column: Column, numbers: list[int] | None, columns: list[Column]) -> bool:
    """Seats or cylinders may come in fours by chance; the quartets' numbers stand in front."""
    if numbers is None or min(numbers) > 1:
        return False
    beside = (other for other in columns if abs(other.index - column.index) == 1)
    lettered = any({cell.upper() for cell in other.cells} == set("ABCD") for other in beside)
    announced = lettered or column.headed(words.GROUP) or column.headed(words.NUMBERING)
    return (
        announced or numbers == sorted(numbers) or (column.index <= 1 and not column.heading.name)
    )


def _places(member: Column, group: Column, quartets: list[int]) -> list[int] | None:
    """The column's counts, if they tell the cards of each quartet apart."""
    places = codes.counts(member.cells)
    if places is None or (member.number_share > 0.5 and abs(member.index - group.index) > 1):
        return None
    pairs = {pair for pair in zip(quartets, places, strict=True) if 1 <= min(pair) <= 4}
    enough = len(pairs) >= 0.9 * len(places)
    return places if enough and min(len(set(places)), len(set(quartets))) <= 5 else None


def _before_names(columns: list[Column]) -> Found | None:
    for column in columns:
        parts = [cell.partition(" ") for cell in column.cells]
        if column.heading.marked or not all(name for _, _, name in parts):
            continue
        if found := codes.read_codes([code.rstrip(":") for code, _, _ in parts], digits=False):
            names = [name.lstrip("-–: ") for _, _, name in parts]
            columns[column.index] = Column(column.index, column.heading, names)
            return found, []
    return None


def _by_number(columns: list[Column]) -> Found | None:
    """Cards numbered 1 to 32 fill the quartets in that order, however the rows are sorted."""
    for column in columns:
        numbers = codes.counts(column.cells)
        if not numbers or not (column.headed(words.NUMBERING) or not column.heading.name):
            continue
        if column.counts_the_cards and (column.heading.name or column.index == 0):
            low = min(numbers)
            return [codes.dealt(number - low) for number in numbers], [column]
        nearly = len(set(numbers)) >= 28 and set(numbers) <= set(range(1, 33))
        if nearly and (column.heading.name or numbers == sorted(numbers)):
            return [codes.dealt(number - 1) for number in numbers], [column]
    return None
