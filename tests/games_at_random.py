"""Every way to set a game up, and playing one at random."""

from itertools import product
from random import Random

import pygame_core as core
from pygame_core.match import Match, Player
from pygame_core.quadrat.options import FITS, VARIANTS

MOST_MOVES = 20_000


def _switched(names):
    return [dict(zip(names, on, strict=True)) for on in product((False, True), repeat=len(names))]


def set_ups():
    """(game, players, options) for every variant, option and number of players."""
    for variant, players in product(VARIANTS, range(1, 7)):
        for switches in _switched([name for name in FITS if variant in FITS[name]]):
            yield "quadrat", players, {"variant": variant, **switches}
    five_values, *_, four_values = core.builtin_decks()[:4]
    for deck, players in product((five_values, four_values), (2, 3)):
        for switches in _switched(["open_cards", "race", "play_on"][:players]):
            yield "quartett", players, {"deck": deck, **switches}


def describe(game, players, options):
    words = [
        getattr(value, "key", name if value is True else value) for name, value in options.items()
    ]
    return "-".join([game, str(players), *filter(None, words)])


def played(game, players, options, seed):
    rng = Random(seed)
    match = Match(
        game,
        [Player(f"P{seat}") for seat in range(players)],
        options,
        id="a1",
        date="2026-01-31T18:05:00",
    )
    while not match.over:
        assert len(match.log) < MOST_MOVES, "the game does not end"
        match.play(match.state.random_move(rng))
    return match


def traded(shuffle, one, other):
    """A shuffle's text with the cards at two places traded."""
    verb, *cards = shuffle.split()
    cards[one], cards[other] = cards[other], cards[one]
    return " ".join([verb, *cards])


def renamed(move, names):
    """A Battel-Quartett move for a deal in which some cards have each other's faces."""
    verb, *words = (names.get(word, word) for word in move.split())
    return " ".join([verb, *(sorted(words) if verb == "swap" else words)])
