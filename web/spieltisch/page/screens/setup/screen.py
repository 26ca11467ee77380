"""The set-up screen: who plays, and how."""

import htpy as h

from pygame_core.games import player_counts
from pygame_core.match import LEVELS

from ...games import game_info, game_setup
from ...games.plan import NAME_LENGTH, ROUNDS, Seat, begin, last_plan, remember
from ...screen import Context, Screen
from ...ui.i18n import _
from ...ui.names import level_name, player_names
from ...ui.pieces import pawn
from ...ui.widgets import button, choice, icon, icon_button, page, switch


class SetUp(Screen):
    has_room_for_notices = False

    def __init__(self, app: Context, game: str, deck: str = "") -> None:
        super().__init__(app)
        self.setup = game_setup(game)
        self.plan = last_plan(app, game)
        self.counts = player_counts(game)
        self.refused = False
        if deck:
            self.plan.choices["deck"] = deck

    def leave(self) -> None:
        """A look at the rules must not cost the names that have been typed."""
        if self.plan != last_plan(self.app, self.plan.game):
            remember(self.app, self.plan)

    def title(self) -> str:
        return game_info(self.plan.game).title

    def render(self) -> h.Node:
        return page(
            self.title(),
            h.div(".setup")[
                self._players(), self.setup.fields(self.plan, self.app), self._customs()
            ],
            h.div(".start")[button(_("Let’s play!"), "start", kind="primary", icon="play")],
        )

    def _players(self) -> h.Node:
        names, twin = player_names(self.plan.players()), self.plan.twin()
        return h.section(".panel.stack")[
            h.h2[_("Who is playing?")],
            h.ol(".seats")[(self._seat(index, name) for index, name in enumerate(names))],
            self.refused
            and twin is not None
            and h.p(".problem", role="alert")[
                _("Two players are called “{name}”. Please tell them apart.").format(
                    name=names[twin]
                )
            ],
            len(names) < self.counts[-1] and button(_("Add a player"), "add", icon="plus"),
        ]

    def _seat(self, index: int, name: str) -> h.Node:
        seat, number = self.plan.seats[index], index + 1
        kinds = {"": _("Person")} | {level: level_name(level) for level in LEVELS}
        options = [
            h.option(value=key, selected=key == seat.level)[label] for key, label in kinds.items()
        ]
        return h.li[
            pawn(index),
            h.span(".computer")[icon("bot"), name]
            if seat.level
            else h.input(
                id=f"name-{index}",
                type="text",
                value=seat.name,
                placeholder=_("Player {number}").format(number=number),
                maxlength=NAME_LENGTH,
                autocomplete="off",
                autocapitalize="words",
                spellcheck="false",
                aria_label=_("Name of player {number}").format(number=number),
                data_input="name",
                data_arg=str(index),
            ),
            h.select(
                id=f"level-{index}",
                aria_label=_("Who plays seat {number}?").format(number=number),
                data_input="level",
                data_arg=str(index),
            )[options[0], h.optgroup(label=_("Computer"))[options[1:]]],
            len(self.plan.seats) > self.counts[0]
            and icon_button("x", _("Remove {name}").format(name=name), "remove", index),
        ]

    def _customs(self) -> h.Node:
        rounds = {str(count): str(count) for count in ROUNDS}
        about = _("Throw real dice, for the computer too, and tap in the result.")
        return h.section(".panel.stack", aria_label=_("Rounds and dice"))[
            choice(_("Rounds"), "rounds", rounds, str(self.plan.rounds)),
            self.setup.has_dice(self.plan)
            and switch(_("We roll our own dice"), "own_dice", self.plan.own_dice, about=about),
        ]

    def on_name(self, index: str, name: str) -> None:
        self.plan.seats[int(index)].name = name[:NAME_LENGTH]

    def on_level(self, index: str, level: str) -> None:
        self.plan.seats[int(index)].level = level

    def on_add(self, _arg: str) -> None:
        if len(self.plan.seats) < self.counts[-1]:
            self.plan.seats.append(Seat())

    def on_remove(self, index: str) -> None:
        if len(self.plan.seats) > self.counts[0]:
            del self.plan.seats[int(index)]
            self.app.host.shield()
            self.app.host.focus("[data-tap=add]")

    def on_rounds(self, _arg: str, count: str) -> None:
        self.plan.rounds = int(count)

    def on_own_dice(self, _arg: str, on: str) -> None:
        self.plan.own_dice = bool(on)

    def on_choose(self, key: str, value: str) -> None:
        self.plan.choices[key] = value

    def on_start(self, _arg: str) -> None:
        twin = self.plan.twin()
        if twin is None:
            begin(self.app, self.plan)
        else:
            self.refused = True
            self.app.host.focus(f"#name-{twin}")
