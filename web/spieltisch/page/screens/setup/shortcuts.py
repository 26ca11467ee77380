"""Addresses that start a game without asking anything."""

import htpy as h

from ...games import game_info, game_setup
from ...games.plan import Plan, Seat, begin, last_plan
from ...screen import Context, Screen
from ...ui.widgets import page


class PlayNow(Screen):
    """As last time or, the first time, against the computer."""

    def __init__(self, app: Context, game: str) -> None:
        super().__init__(app)
        self.game, self.setup = game, game_setup(game)

    def title(self) -> str:
        return game_info(self.game).title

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
