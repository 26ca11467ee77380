"""A finished game as steps to walk through, with all cards open."""

from bisect import bisect_right
from typing import Any

from pygame_core.match import Match
from pygame_core.state import CHANCE

from ..host import Photos
from ..i18n import _
from ..table.sight import Sight
from .games import game_coach


class Replay:
    """A move and chance's answer to it make one step. Step 0 is the start."""

    def __init__(self, match: Match, photos: Photos | None = None) -> None:
        self.match, self.photos, self.coach = match, photos, game_coach(match.game)
        end = len(match.log)
        # For each step, the index of its state in the match.
        self.stops = [
            n for n, state in enumerate(match.states) if state.actor != CHANCE or n == end
        ]
        self.last = len(self.stops) - 1

    def step_at(self, index: int) -> int:
        return bisect_right(self.stops, index) - 1

    def sight(self, step: int) -> Sight[Any]:
        view = self.match.states[self.stops[step]].open_view()
        return Sight(view, self.match.players, self.photos)

    def own_sight(self, index: int) -> Sight[Any]:
        """What the player who had to decide in this state knew."""
        state = self.match.states[index]
        return Sight(state.view(state.actor), self.match.players, self.photos)

    def mover(self, step: int) -> int | None:
        """The seat whose move led to this step."""
        return self.match.states[self.stops[step - 1]].actor if step else None

    def told(self, step: int) -> str:
        if step == 0:
            return _("The game begins. Go through it step by step.")
        sight, known = self.sight(step), len(self.sight(step - 1).view.events)
        sentences = (self.coach.step(sight, event) for event in sight.view.events[known:])
        return " ".join(filter(None, sentences)) or _("The game was ended early")
