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
    """The guided first game; `which` names a variant or an option."""

    def __init__(self, app: Context, game: str, which: str = "") -> None:
        super().__init__(app, game)
        variants = {name: {"variant": name} for name in game_info(game).variants()}
        choices = {"": {}, **variants, **self.setup.guided_options}
        if which not in choices:
            raise NotFound(which)
        self.choices = {**self.setup.guided, **choices[which]}

    def enter(self) -> None:
        plan = Plan(self.game, [Seat(), Seat(level="easy")], self.choices)
        begin(self.app, plan, guided=True)
