"""How strong each face of a deck is. Only the order of the numbers counts, so any deck will do."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from operator import gt, lt

from ..decks.deck import Deck

DIE_FACES = 6


class Strength:
    """All lists go by face."""

    def __init__(self, deck: Deck) -> None:
        count = len(deck.values)
        self.by_value = [_ranks(deck, value) for value in range(count)]
        """For each value, the share of the other cards that a face beats; a tie counts half."""
        self.ranks: list[tuple[float, ...]] = list(zip(*self.by_value, strict=True))
        jokers = DIE_FACES - count
        self.power = [(sum(ranks) + jokers * max(ranks)) / DIE_FACES for ranks in self.ranks]
        """The chance of beating some card, with a roll of the die."""
        self._edges: dict[int, list[float]] = {}

    def edges_over(self, rival: int) -> list[float]:
        """For each face, the share of values in which it beats `rival`, less those it loses."""
        if rival not in self._edges:
            other = self.ranks[rival]
            self._edges[rival] = [
                (sum(map(gt, ranks, other)) - sum(map(lt, ranks, other))) / len(other)
                for ranks in self.ranks
            ]
        return self._edges[rival]


def _ranks(deck: Deck, value: int) -> list[float]:
    sign = -1 if deck.values[value].lower_wins else 1
    numbers = [sign * card.numbers[value] for card in deck.cards]
    order = sorted(numbers)
    doubled = [bisect_left(order, number) + bisect_right(order, number) - 1 for number in numbers]
    return [rank / (2 * len(order) - 2) for rank in doubled]


@lru_cache(maxsize=8)
def strength_of(deck: Deck) -> Strength:
    return Strength(deck)
