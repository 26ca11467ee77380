"""The table screen: it turns taps into moves, and draws what the people at it may see."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import htpy as h

from pygame_core.errors import IllegalMove

from ..i18n import _, language
from ..names import GAME_NAMES, variant_name
from ..notices import Question
from ..screen import NotFound, Screen
from ..widgets import button
from . import furniture, sheets
from .flow import Flow
from .guide import Guide
from .result import headline, next_label, result
from .secrets import Secrets
from .sight import Dock, Sight

if TYPE_CHECKING:
    from ..app import App


class Table(Screen):
    has_room_for_notices = False

    def __init__(self, app: "App", game_id: str) -> None:
        super().__init__(app)
        match = app.store.load(game_id)
        if match is None:
            raise NotFound(game_id)
        self.flow = Flow(app, match, self._changed)
        self.game = self.flow.game
        self.secrets = Secrets(self.flow)
        self.guide = Guide(self.game) if match.customs.guided else None
        self.pictures = self.game.pictures(match.state.view(None))
        self.sheet: Callable[[], h.Node] | None = None  # while one is open, the game is paused
        self.pick = self.refusal = ""
        self.zoom = False
        self.entered: list[int] = []  # real dice

    def enter(self) -> None:
        if self.pictures:
            self.app.spawn(self.app.host.photos.load(self.pictures))
        self._changed(())
        self.flow.play()  # a new game's shuffle

    def storage_changed(self, _key: str) -> None:
        if newer := self.app.store.newer(self.flow.match):
            self.flow.follow(newer)

    def sight(self) -> Sight[Any]:
        return self.secrets.sight(self.app.host.photos if self.pictures else None, self.pick)

    # What follows from a change

    def _changed(self, events: tuple[Any, ...]) -> None:
        flow, host = self.flow, self.app.host
        self.pick, self.refusal, self.zoom, self.entered = "", "", False, []
        self.secrets.hide_unless_still_deciding()
        finished = flow.match.over and not flow.scene
        self.sheet = self._result if finished else None
        self._proceed()
        sounds = [sound for event in events if (sound := self.game.sound(event))]
        if finished and flow.match.state.winners():
            sounds = ["win"]
        if sounds and not flow.skipping:
            self.app.sound(sounds[-1])
        host.announce(self._spoken(events))
        if not flow.plays_itself or self._lesson_waits:
            host.focus("[data-focus]")

    def _proceed(self) -> None:
        if self.guide:
            self.guide.catch_up(self.flow.match)
        if self.sheet or self.zoom or self._lesson_waits:
            self.flow.halt()
        else:
            self.flow.proceed()

    @property
    def _lesson_waits(self) -> bool:
        return bool(self.guide and self.guide.fresh) and self.flow.plays_itself

    def _told(self, sight: Sight[Any], events: tuple[Any, ...]) -> str:
        return " ".join(filter(None, (self.game.tell(sight, event) for event in events)))

    def _spoken(self, events: tuple[Any, ...]) -> str:
        sight = self.sight()
        if self.flow.scene:  # its sheet or its prompt tells what the view does not know yet
            return "" if self.game.scene_sheet(sight) else self.game.dock(sight).prompt
        words = [self._told(sight, events), self.guide.fresh if self.guide else ""]
        if not self.flow.plays_itself:
            dock = self._dock(sight)
            words += ["" if dock.seat is None else f"{sight.name(dock.seat)}:", dock.prompt]
        return " ".join(filter(None, words))

    # Drawing

    def title(self) -> str:
        return GAME_NAMES[self.flow.match.game]

    def render(self) -> h.Node:
        flow, match, sight = self.flow, self.flow.match, self.sight()
        if self.guide:
            self.guide.catch_up(match)
        news = self.refusal or ("" if flow.scene else self._told(sight, flow.last_events))
        return h.div("#table", class_=f"table {match.game}", data_stage=match.id)[
            furniture.bar(
                language(),
                self.title(),
                self._subtitle(),
                self.game.rules_route(sight.view),
                undo=match.can_undo(),
                hint=bool(sight.view.moves and sight.moves)
                if self.game.gives_hints(sight.view)
                else None,
                zoom=self.zoom if self.game.closer_look else None,
                sound=self.app.store.settings.sound,
            ),
            h.main[
                self.guide is not None and self.guide.html(),
                h.div("#felt.felt")[
                    self.game.board(sight._replace(moves=()) if self.zoom else sight)
                ],
                furniture.dock_html(sight, self._dock(sight), news, bool(self.refusal)),
            ],
        ]

    def _subtitle(self) -> str:
        match = self.flow.match
        parts = [variant_name(match.options["variant"])] if "variant" in match.options else []
        if match.series.rounds > 1:
            number, rounds = len(match.series.earlier) + 1, match.series.rounds
            parts.append(_("Round {number} of {rounds}").format(number=number, rounds=rounds))
        return " · ".join(parts)

    def _dock(self, sight: Sight[Any]) -> Dock:
        """The game's own dock, unless the table has something else to ask."""
        flow, main = self.flow, furniture.main_button
        if self.zoom:
            return Dock(None, _("Tap the card to enlarge."), None, button(_("Cancel"), "zoom"))
        if flow.match.over and not flow.scene:
            again = main(next_label(flow.match), "rematch", icon="repeat")
            shown = button(_("Result"), "open", "result", icon="trophy")
            return Dock(None, headline(flow.match, sight), None, [shown, again])
        dock = self.game.dock(sight)
        if flow.scene:
            return dock._replace(actions=main(_("Next"), "close"))
        if flow.wants_dice:
            return furniture.real_dice(dock, self.entered, self.game.dice)
        if self._lesson_waits:
            return dock._replace(actions=main(_("Next"), "next"))
        if flow.plays_itself:
            fast = self.app.store.settings.pace == "fast"
            return dock._replace(actions=furniture.hurry_buttons(fast))
        if self.secrets.looking:
            return dock._replace(actions=[button(_("Hide"), "hide", icon="eye-off"), dock.actions])
        if self.secrets.kept:
            look = button if sight.moves else main
            return dock._replace(
                prompt=dock.prompt if sight.moves else _("Look at your cards to decide."),
                actions=[look(_("My cards"), "open", "handover", icon="eye"), dock.actions],
            )
        return dock

    def overlay(self) -> h.Node:
        if self.sheet:
            return self.sheet()
        return self.game.scene_sheet(self.sight()) if self.flow.scene else None

    def _result(self) -> h.Node:
        return result(self.flow.match, self.game, self.sight())

    def open(self, sheet: Callable[[], h.Node]) -> None:
        self.sheet, self.zoom = sheet, False
        self.app.host.shield()
        self._proceed()

    def refuse(self, why: str) -> None:
        self.refusal = why
        self.app.host.announce(why)

    # Taps on the board

    def on_move(self, move: str) -> None:
        if self.flow.decider is None:
            self.on_elsewhere("")
            return
        self.app.host.shield()
        try:
            self.flow.play(move)
        except IllegalMove as error:
            self.refuse(self.game.refusal(error))

    def on_elsewhere(self, _arg: str) -> None:
        sight = self.sight()
        seat = self._dock(sight).seat
        if seat is None:
            self.refuse(_("This game is over."))
        elif self.flow.decider is None:
            self.refuse(_("One moment: it is {name}’s turn.").format(name=sight.name(seat)))
        else:
            self.refuse(_("Not there: {name} taps what is lit.").format(name=sight.name(seat)))

    def on_pick(self, pick: str) -> None:
        self.pick, self.refusal = pick, ""
        self.app.host.shield()
        self.app.host.announce(self._dock(self.sight()).prompt)
        self.app.host.focus("[data-focus]")

    def on_look(self, what: str) -> None:
        if closer_look := self.game.closer_look:
            self.open(lambda: closer_look(self.sight(), what))

    def on_arrange(self, _arg: str) -> None:
        if self.flow.decider is not None:
            self.flow.helped.add(self.flow.decider)
            self.app.host.shield()
            if self.guide:
                self.guide.read_at = len(self.flow.match.log)
            self._changed(())

    def on_pips(self, pips: str) -> None:
        self.entered = [*self.entered[: len(self.entered) % self.game.dice], int(pips)]

    def on_confirm(self, _arg: str) -> None:
        if self.flow.wants_dice and len(self.entered) == self.game.dice:
            self.app.host.shield()
            self.flow.play(self.game.dice_move(self.entered))

    # Taps around it

    def on_open(self, name: str) -> None:
        flow = self.flow
        known: dict[str, Callable[[], h.Node]] = {
            "menu": lambda: sheets.menu(self.app.store.settings, flow.match.over),
            "history": lambda: sheets.history(self.game, self.sight()),
            "handover": lambda: sheets.handover(self.sight(), flow.decider or 0),
            "result": self._result,
        }
        self.open(known[name])

    def on_close(self, _arg: str) -> None:
        self.app.host.shield()
        if self.sheet:
            self.sheet = None
            self._proceed()
        elif self.flow.scene:
            self.flow.end_scene()

    def on_reveal(self, _arg: str) -> None:
        self.secrets.reveal()
        self.app.host.shield()
        self._changed(())

    def on_hide(self, _arg: str) -> None:
        self.secrets.hide()
        self._changed(())

    def on_zoom(self, _arg: str) -> None:
        self.zoom = not self.zoom
        self._proceed()

    def on_undo(self, _arg: str) -> None:
        self.app.host.shield()
        if self.flow.match.can_undo():
            self.flow.undo()
        else:
            self.refuse(_("Nothing to undo: what has been rolled or shown stays."))

    async def on_hint(self, _arg: str) -> None:
        from ..coach.hints import give_hint

        sight = self.sight()
        if sight.moves and sight.view.moves:
            await give_hint(self, sight)
        else:
            self.refuse(_("There are hints when it is your turn and you see your cards."))

    def on_chances(self, _arg: str, on: str) -> None:
        self.app.change_settings(chances=bool(on))

    def on_skip(self, _arg: str) -> None:
        self.flow.skipping = True
        self.app.host.shield()
        self._proceed()

    def on_faster(self, _arg: str) -> None:
        self.on_pace("", "normal" if self.app.store.settings.pace == "fast" else "fast")

    def on_pace(self, _arg: str, pace: str) -> None:
        self.app.change_settings(pace=pace)
        self._proceed()

    def on_sound(self, _arg: str, on: str) -> None:
        self.app.change_settings(sound=bool(on))

    def on_mute(self, _arg: str) -> None:
        self.app.change_settings(sound=not self.app.store.settings.sound)

    def on_next(self, _arg: str) -> None:
        if self.guide:
            self.guide.read_at = len(self.flow.match.log)
        self.app.host.shield()
        self._proceed()

    def on_skip_guide(self, _arg: str) -> None:
        self.guide = None
        self.flow.drop_guide()

    def on_end(self, _arg: str) -> None:
        text = _("It will count as played, but nobody wins. To carry on later, just leave.")
        self.app.ask(Question(_("End this game?"), text, _("End the game"), self.flow.end_early))

    def on_rematch(self, _arg: str) -> None:
        match = self.flow.match.rematch(self.app.new_id(), self.app.host.now())
        self.app.store.save(match)
        self.app.go(f"#/game/{match.id}", replace=True)
