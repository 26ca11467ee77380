"""Addresses that start a game without asking anything."""

import htpy as h

from ...games import game_info, game_setup
from ...games.plan import Plan, Seat, begin, last_plan
from ...screen import Context, NotFound, Screen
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
        if plan.problem():
            self.app.go(f"#/new/{self.game}", replace=True)
        else:
            begin(self.app, plan)


class Learn(PlayNow):
    """The guided first game."""

    def __init__(self, app: Context, game: str, variant: str = "") -> None:
        super().__init__(app, game)
        if variant not in ("", *game_info(game).variants()):
            raise NotFound(variant)
        self.choices = self.setup.guided | ({"variant": variant} if variant else {})

    def enter(self) -> None:
        plan = Plan(self.game, [Seat(), Seat(level="easy")], self.choices)
        begin(self.app, plan, guided=True)
