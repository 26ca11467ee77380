"""Whose cards the one tablet shows."""

from typing import Any

from ..ui.host import Photos
from .flow import Flow
from .viewer import Viewer


class Secrets:
    """One person among computers sees their cards. Several look in turn, while they decide."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.kept = len(flow.match.people) > 1 and flow.game.has_secrets(flow.state.view(None))
        self._shown_for: tuple[int | None, int] | None = None

    def _decision(self) -> tuple[int | None, int]:
        return self.flow.decider, self.flow.state.view(None).turns

    @property
    def looking(self) -> bool:
        return self._shown_for is not None

    def reveal(self) -> None:
        if self.flow.decider is not None:
            self._shown_for = self._decision()

    def hide(self) -> None:
        self._shown_for = None

    def hide_unless_still_deciding(self) -> None:
        private = self.flow.scene and self.flow.scene.private
        if self.looking and not private and self._shown_for != self._decision():
            self.hide()

    def viewer(self, photos: Photos | None, pick: str = "") -> Viewer[Any]:
        flow, people = self.flow, self.flow.match.people
        decider = flow.decider
        moves = () if decider is None else flow.state.legal_moves()
        actor = flow.state.actor
        seat = actor if actor in people else people[0] if len(people) == 1 else None
        if self.kept and not self.looking:
            seat = None
            moves = tuple(move for move in moves if move.startswith(flow.game.public_moves))
        after = flow.match.state.view(seat) if flow.scene else None
        return Viewer(flow.state.view(seat), flow.match.players, photos, moves, pick, after)
