"""`expert` in `memory`. Once every card has been seen, the game is about who gets the last one."""

from collections.abc import Sequence
from math import log
from random import Random

from ..state import Move
from ..thought import Appraisal, Thought, race, result_of
from .fields import DIGITS
from .recall import Recollection, bottom_cards
from .rules import Quadrat
from .view import Guessed, QuadratView

_ENDINGS = 7000  # that the search may look at when the order is known
_ENDINGS_A_PLAYOUT = 16
_PLAYOUTS = 600
_DOUBT = 1.5


def appraise(known: Recollection, rng: Random, effort: float) -> Thought[Appraisal]:
    view = known.view
    spent = missed_on_purpose(view)
    habit = f"guess {max(known.on_top)}"
    is_sure = len(known.on_top) == 1
    endings = max(2, _ENDINGS * effort) if is_sure else _ENDINGS_A_PLAYOUT
    horizon = int(log(endings, view.players + 1)) if view.players > 1 else 0

    def trial(moves: Sequence[Move]) -> Thought[list[float]]:
        world = known.world(rng)
        by_hit: dict[bool, float] = {}  # all misses come to the same
        for move in moves:
            if (hit := move == f"guess {world.stack[0]}") not in by_hit:
                game = _after(world, move)
                missed = frozenset() if hit else spent | {view.turn} if is_sure else spent
                end = yield from _ending(game, len(known.mixed) - 1, missed, horizon)
                by_hit[hit] = result_of(end, view.turn)
            yield
        return [by_hit[move == f"guess {world.stack[0]}"] for move in moves]

    if is_sure:
        results = dict(zip(view.moves, (yield from trial(view.moves)), strict=True))
        found = Appraisal(max([habit, *view.moves], key=results.__getitem__), results)
    else:
        budget = round(_PLAYOUTS * effort) * max(1, len(view.moves) // 2)
        found = yield from race(view.moves, trial, budget, habit, _DOUBT)
    if view.turn in spent and int(found.best[-1]) not in known.on_top:
        # A second miss on purpose is no choice of ours, so it is worth what waiting gains: nothing.
        return Appraisal(habit, {m: min(c, found.chances[habit]) for m, c in found.chances.items()})
    return found


def missed_on_purpose(view: QuadratView) -> frozenset[int]:
    """The seats that, since the last hit, named a card which could be known not to be on top."""
    seats = set()
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if not isinstance(event, Guessed) or event.guess == event.digit:
            break
        # The shuffle is the first event, so the stack has gone round once at the ninth guess.
        if index >= len(DIGITS) or event.guess in bottom_cards(view.events[:index]):
            seats.add(event.seat)
    return frozenset(seats)


def _after(game: Quadrat, move: Move) -> Quadrat:
    game = game.copy()
    game.apply(move)
    game.events = ()
    return game


def _ending(game: Quadrat, unseen: int, missed: frozenset[int], horizon: int) -> Thought[Quadrat]:
    """How it ends if all remember all, and each may miss once for each of the last `horizon`."""
    while game.stack and (unseen > 1 or len(game.stack) > horizon or len(game.stack) == 1):
        size = len(game.stack)
        game = _after(game, f"guess {max(game.stack[: max(1, unseen)])}")
        unseen, missed = unseen - 1, missed if len(game.stack) == size else frozenset()
    if not game.stack:
        return game
    if len(game.stack) > 2:
        yield
    seat = game.turn
    hit = yield from _ending(_after(game, f"guess {game.stack[0]}"), 0, frozenset(), horizon)
    if seat in missed or (hoped := result_of(hit, seat)) == 1:
        return hit
    miss = yield from _ending(_after(game, f"guess {game.stack[1]}"), 0, missed | {seat}, horizon)
    return miss if result_of(miss, seat) > hoped else hit
