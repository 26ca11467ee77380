"""The list of games, and the record in which each tells shared code what it must know."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from .errors import BadOptions
from .state import Move, State

# A game's package has the modules `game` (its `GAME`), `rules`, `computer` and `reasons`.
PACKAGES = {"quadrat": "pygame_core.quadrat", "quartett": "pygame_core.quartett"}
GAMES = tuple(PACKAGES)


class Game(NamedTuple):
    """A game's record. Reading a save needs it, so its module does not import the rules."""

    players: range
    variants: tuple[str, ...] = ()  # the values of the option `variant`; the first is the default
    switches: Mapping[str, tuple[bool, str]] = {}  # each one's default, and what changing it does
    added_in_rules: Mapping[str, int] = {}  # for a later switch, the `saves.RULES` that has it
    has_deck: bool = False
    dice: int = 0  # how many are thrown at once
    roll: Move = ""  # the move that asks for them
    throw: str = ""  # the verb of chance's answer; the pips follow it
    formalities: tuple[str, ...] = ()  # verbs that need no tap when there is no other move
    setting_up: Callable[[Any], bool] = lambda _view: False
    has_hints: Callable[[Any], bool] = lambda _view: True
    ending: Callable[[State], str] = lambda _final: "played_out"
    endings: Mapping[str, str] = {"played_out": "the game was played out"}

    def variant(self, options: Mapping[str, Any]) -> str:
        """The variant that these options choose; "" in a game that has none."""
        return str(options.get("variant", self.variants[0])) if self.variants else ""

    def formality(self, moves: Sequence[Move]) -> Move | None:
        """The only legal move, if playing it decides nothing and risks nothing."""
        return moves[0] if len(moves) == 1 and moves[0].startswith(self.formalities) else None

    def thrown(self, pips: Sequence[int]) -> Move:
        """Chance's move for dice that show these pips."""
        return " ".join([self.throw, *map(str, pips)])

    def pips(self, move: Move) -> tuple[int, ...]:
        """What the dice show in this move; nothing, if it is not a throw."""
        verb, *pips = move.split()
        return tuple(map(int, pips)) if verb == self.throw else ()


def game_module(game: str, name: str) -> Any:
    """One of a game's modules. It is imported on first use, so the page starts without any."""
    if not isinstance(game, str) or game not in PACKAGES:
        message = f"unknown game {game!r}; there are: {', '.join(PACKAGES)}"
        raise BadOptions("unknown_game", message, game=game)
    return import_module(f"{PACKAGES[game]}.{name}")


def game_record(game: str) -> Game:
    record: Game = game_module(game, "game").GAME
    return record


def player_counts(game: str) -> range:
    return game_record(game).players


def start(game: str, players: int = 2, **options: Any) -> State:
    """A game's first state.

    >>> start("quadrat", players=2).play("roll").play("dice 3 5").legal_moves()
    ('place 3', 'place 5')
    """
    return State(game_module(game, "rules").set_up(players, **options))
