"""The computer players of Battel-Quartett."""

from collections.abc import Sequence
from random import Random

from ..state import Move
from ..thought import Appraisal, Thought
from . import thumb
from .view import QuartettView
from .worlds import Worlds


def tables(view: QuartettView) -> tuple[str, ...]:
    return ()


def easy(view: QuartettView, rng: Random) -> Move:
    """Like a small child, it always rolls and fights, with whichever card comes to hand."""
    if view.phase == "turn":
        return "roll"
    if view.phase == "collect":
        return normal(view, rng)
    return rng.choice([move for move in view.moves if not move.startswith("exchange")])


def normal(view: QuartettView, rng: Random) -> Move:
    worlds = Worlds(view)
    return thumb.move(worlds.any(rng), worlds.strength)


def appraise(
    view: QuartettView, rng: Random, effort: float, also: Sequence[Move]
) -> Thought[Appraisal]:
    from . import search  # only `expert` and the coach need the evaluation

    worlds = Worlds(view)
    yield
    habit = thumb.move(worlds.any(rng), worlds.strength)
    return (yield from search.appraise(worlds, habit, rng, effort, also))
