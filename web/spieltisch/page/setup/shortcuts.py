"""Addresses that start a game without asking anything."""

from typing import TYPE_CHECKING

import htpy as h

from ..games import game_setup
from ..names import GAME_NAMES
from ..screen import Screen
from ..widgets import page
from .plan import Plan, Seat, begin, last_plan

if TYPE_CHECKING:
    from ..app import App


class PlayNow(Screen):
    """As last time or, the first time, against the computer."""

    def __init__(self, app: "App", game: str) -> None:
        super().__init__(app)
        self.game, self.setup = game, game_setup(game)

    def title(self) -> str:
        return GAME_NAMES[self.game]

    def render(self) -> h.Node:
        return page(self.title())

    def enter(self) -> None:
        plan = last_plan(self.app, self.game)
        if plan.twin() is None:
            begin(self.app, plan)
        else:
            self.app.go(f"#/new/{self.game}", replace=True)


class Learn(PlayNow):
    """The guided first game."""

    def enter(self) -> None:
        plan = Plan(self.game, [Seat(), Seat(level="easy")], dict(self.setup.guided))
        begin(self.app, plan, guided=True)
