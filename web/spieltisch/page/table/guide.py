"""The guided game: each thing is explained when it first happens."""

from typing import Any

import htpy as h

from pygame_core.match import Match

from ..ui.i18n import _, language
from ..ui.widgets import button, icon
from .viewer import GameTable, Viewer


class Guide:
    """Lessons follow from the log alone, so undo and reloading need no care."""

    def __init__(self, game: GameTable) -> None:
        self.game = game
        self.read_at = -1  # the length of the log when the player last tapped "Next"
        self._log: list[str] = []
        self._language = language()
        self._lessons: list[tuple[str, str] | None] = []  # by state

    def catch_up(self, match: Match) -> None:
        if match.log[: len(self._log)] != self._log or self._language != language():
            self._lessons, self._language = [], language()
        self._log = list(match.log)
        for state in match.states[len(self._lessons) :]:
            view = state.view(match.people[0] if match.people else None)
            viewer: Viewer[Any] = Viewer(view, match.players, moves=view.moves)
            told = {lesson[0] for lesson in self._lessons if lesson}
            fresh = (lesson for lesson in self.game.lessons(viewer) if lesson[0] not in told)
            self._lessons.append(next(fresh, None))

    @property
    def fresh(self) -> str:
        """The lesson of this very moment, until it has been read."""
        lesson = self._lessons[-1]
        return lesson[1] if lesson and self.read_at != len(self._log) else ""

    def html(self) -> h.Node:
        lesson = self._lessons[-1]
        text = lesson[1] if lesson else _("Carry on! I will speak up when something new happens.")
        return h.section(
            "#lesson", class_=["lesson", {"fresh": bool(self.fresh)}], aria_label=_("Guide")
        )[icon("graduation-cap"), h.p[text], button(_("Skip guide"), "skip_guide", kind="quiet")]
