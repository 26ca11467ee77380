from typing import NamedTuple

from pygame_core.errors import BadOptions
from pygame_core.options import check_names, check_players
from pygame_core.state import Position, not_now

from .game import GAME

STICKS = {"short": 10, "long": 21}


class Took(NamedTuple):
    seat: int
    sticks: int


class NimView(NamedTuple):
    game: str
    seat: int | None
    actor: int | None
    moves: tuple[str, ...]
    turns: int
    events: tuple[Took, ...]
    sticks: int


class Nim(Position):
    def __init__(self, sticks):
        self.players, self.actor, self.turns, self.shown = 2, 0, 0, 0
        self.sticks, self.events = sticks, ()

    def moves(self):
        return tuple(f"take {count}" for count in (1, 2, 3) if count <= self.sticks)

    def outcome(self, rng):
        raise AssertionError("chance has no part in Nim")

    def is_outcome(self, move):
        return False

    def apply(self, move):
        self.events += (Took(self.actor, int(move[-1])),)
        self.sticks -= int(move[-1])
        self.turns += 1
        self.actor = 1 - self.actor if self.sticks else None

    def refusal(self, move):
        return not_now(move, self.moves())

    def view(self, seat):
        moves = self.moves() if seat == self.actor else ()
        return NimView("nim", seat, self.actor, moves, self.turns, self.events, self.sticks)

    def scores(self):
        return tuple(int(not self.sticks and self.events[-1].seat == seat) for seat in (0, 1))

    def leaders(self):
        return (self.events[-1].seat,)


def set_up(players, **options):
    check_players(players, GAME.players)
    check_names(options, ["variant"])
    if GAME.variant(options) not in STICKS:
        raise BadOptions("unknown_variant", "Nim is short or long")
    return Nim(STICKS[GAME.variant(options)])
