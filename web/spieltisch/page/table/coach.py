"""What a game must give the coach. Its package has a module `coach` with a `COACH`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import htpy as h

from pygame_core.state import Move

from ..ui.i18n import _
from .viewer import Viewer

Details = Mapping[str, Any]


class GameCoach(NamedTuple):
    """No words say "you": in a review they are about anybody's move."""

    move: Callable[[Viewer[Any], Move], str]  # a legal move, as something to do
    picture: Callable[[Viewer[Any], Move], h.Node]  # sized by the CSS variable `--size`
    reason: Callable[[Viewer[Any], str, Details], str]  # "" for a key that all games share
    step: Callable[[Viewer[Any], Any], str]  # an event, told with nothing left secret
    tray: Callable[[Viewer[Any]], h.Node]  # what was last rolled or shown

    def why(self, viewer: Viewer[Any], reason: str, details: Details) -> str:
        """Any of the engine's reasons, in words."""
        shared = {
            "only_move": _("There is nothing to choose just now, so nothing can go wrong."),
            "no_difference": _("It makes no difference here: every move is just as good."),
            "best_chance": _("Thinking ahead shows that this move wins most often."),
            "fewest_turns": _("This way usually takes the fewest turns."),
        }
        return self.reason(viewer, reason, details) or shared[reason]
