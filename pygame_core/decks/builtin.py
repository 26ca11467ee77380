"""The decks that come with the game."""

from functools import cache

from pygame_core.decks.deck import CODES, KEYS, Card, Deck, Value

_LOWER_WINS = ("Fuel use", "0–60 mph")


def builtin_decks() -> tuple[Deck, ...]:
    """Mammals, countries, classic cars and elements, in English; see `Deck.in_language`."""
    return tuple(map(builtin_deck, KEYS))


@cache
def builtin_deck(key: str) -> Deck:
    """One built-in deck, without the cost of making the others."""
    from pygame_core.decks import figures, names

    wordings = names.wordings(key)
    english = wordings[0]
    values = (
        Value(name, unit, lower_wins=name in _LOWER_WINS)
        for name, unit in zip(english.values, english.units, strict=True)
    )
    cards = (
        Card(code, name, numbers, picture)
        for code, name, (picture, numbers) in zip(
            CODES, english.cards, figures.CARDS[key], strict=True
        )
    )
    return Deck(english.name, tuple(values), tuple(cards), english.quartets, key, wordings)
