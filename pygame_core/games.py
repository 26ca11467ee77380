"""The list of games."""

from importlib import import_module
from typing import Any

from .errors import BadOptions
from .state import State

# Each is a folder whose `rules` module has `PLAYERS` and `set_up(players, **options)`.
GAMES = ("quadrat", "quartett")


def _rules(game: str) -> Any:
    if game not in GAMES:
        message = f"unknown game {game!r}; there are: {', '.join(GAMES)}"
        raise BadOptions("unknown_game", message, game=game)
    # Imported on first use, so that the page starts without either game.
    return import_module(f".{game}.rules", __package__)


def player_counts(game: str) -> range:
    counts: range = _rules(game).PLAYERS
    return counts


def start(game: str, players: int = 2, **options: Any) -> State:
    """A game's first state.

    >>> start("quadrat", players=2).play("roll").play("dice 3 5").legal_moves()
    ('place 3', 'place 5')
    """
    return State(_rules(game).set_up(players, **options))
