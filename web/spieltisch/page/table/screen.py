"""The table screen: it turns taps into moves, and draws what the people at it may see."""

from collections.abc import Callable
from typing import Any

import htpy as h

from pygame_core.errors import IllegalMove

from ..screen import Context, NotFound, Screen
from ..ui.i18n import _
from ..ui.names import GAME_NAMES
from ..ui.notices import Question
from . import sheets
from .drawing import dock_of, table_html, told
from .flow import Flow
from .guide import Guide
from .result import result
from .secrets import Secrets
from .viewer import Viewer

RESULT_SECONDS = 1.2


class Table(Screen):
    has_room_for_notices = False

    def __init__(self, app: Context, game_id: str) -> None:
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
        self.zoom, self.result_is_out = False, match.over
        self.entered: list[int] = []  # real dice

    def enter(self) -> None:
        if self.pictures:
            self.app.spawn(self.app.host.photos.load(self.pictures))
        if self.app.store.settings.sound:
            self.app.host.prepare_sound()
        self._changed(())
        self.flow.play()  # a new game's shuffle

    def storage_changed(self, _key: str) -> None:
        if newer := self.app.store.newer(self.flow.match):
            self.flow.follow(newer)

    def viewer(self) -> Viewer[Any]:
        return self.secrets.viewer(self.app.host.photos if self.pictures else None, self.pick)

    # What follows from a change

    def _changed(self, events: tuple[Any, ...]) -> None:
        flow, host = self.flow, self.app.host
        self.pick, self.refusal, self.zoom, self.entered = "", "", False, []
        self.secrets.hide_unless_still_deciding()
        finished = flow.match.over and not flow.scene
        self.sheet = None
        if finished:
            self._finish()
        self._proceed()
        sounds = [sound for event in events if (sound := self.game.sound(event))]
        if finished and flow.match.state.winners() and not self.sheet:
            sounds = ["win"]
        if sounds and not flow.skipping:
            self.app.sound(sounds[-1])
        host.announce(self._spoken(events))
        if not flow.plays_itself or self.held_up:
            host.focus("[data-focus]")

    def _finish(self) -> None:
        async def after_the_last_card_has_landed() -> None:
            await self.app.host.sleep(RESULT_SECONDS)
            self.sheet, self.result_is_out = self.sheet or self._result, True
            self.app.host.shield(everywhere=True)

        if self.result_is_out or self.flow.match.ended_early:
            self.sheet, self.result_is_out = self._result, True
        else:
            self.app.spawn(after_the_last_card_has_landed())

    def _proceed(self) -> None:
        if self.guide:
            self.guide.catch_up(self.flow.match)
        if self.sheet or self.zoom or self.held_up:
            self.flow.halt()
        else:
            self.flow.proceed()

    @property
    def held_up(self) -> bool:
        """Does the next automatic move wait for a tap on "Next"?"""
        lesson = self.guide.fresh if self.guide else ""
        return self.flow.plays_itself and (bool(lesson) or self.flow.watching)

    def _spoken(self, events: tuple[Any, ...]) -> str:
        viewer = self.viewer()
        if self.flow.scene and self.flow.scene.vital:  # only its prompt may tell what it shows
            return self.game.dock(viewer).prompt
        if self.flow.scene:
            return told(self.game, viewer.afterwards(), events)
        words = [told(self.game, viewer, events), self.guide.fresh if self.guide else ""]
        if not self.flow.plays_itself:
            dock = dock_of(self, viewer)
            words += ["" if dock.seat is None else f"{viewer.name(dock.seat)}:", dock.prompt]
        return " ".join(filter(None, words))

    # Drawing

    def title(self) -> str:
        return GAME_NAMES[self.flow.match.game]

    def render(self) -> h.Node:
        if self.guide:
            self.guide.catch_up(self.flow.match)
        return table_html(self, self.viewer())

    def overlay(self) -> h.Node:
        if self.sheet:
            return self.sheet()
        return self.game.scene_sheet(self.viewer()) if self.flow.scene else None

    def _result(self) -> h.Node:
        return result(self.flow.match, self.game, self.viewer())

    def open(self, sheet: Callable[[], h.Node]) -> None:
        self.sheet, self.zoom, self.refusal = sheet, False, ""
        self.flow.skipping = False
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
        viewer = self.viewer()
        seat = dock_of(self, viewer).seat
        if seat is None:
            self.refuse(_("This game is over."))
        elif self.flow.wants_dice:
            self.refuse(_("First the dice, then the card."))
        elif self.flow.decider is None and seat in self.flow.match.people:
            self.refuse(_("One moment …"))
        elif self.flow.decider is None:
            self.refuse(_("One moment: it is {name}’s turn.").format(name=viewer.name(seat)))
        else:
            self.refuse(_("Not there: {name} taps what is lit.").format(name=viewer.name(seat)))

    def on_pick(self, pick: str) -> None:
        self.pick, self.refusal = pick, ""
        self.app.host.shield()
        self.app.host.announce(dock_of(self, self.viewer()).prompt)
        self.app.host.focus("[data-focus]")

    def on_look(self, what: str) -> None:
        if closer_look := self.game.closer_look:
            self.open(lambda: closer_look(self.viewer(), what))

    def on_arrange(self, _arg: str) -> None:
        if self.flow.decider is not None:
            self.flow.helped[self.flow.decider] = len(self.flow.match.log)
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
            "history": lambda: sheets.history(self.game, self.viewer()),
            "handover": lambda: sheets.handover(self.viewer(), flow.decider or 0),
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
        from .hint import give_hint

        viewer = self.viewer()
        if viewer.moves and viewer.view.moves:
            await give_hint(self, viewer)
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
        self.flow.watching = False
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
        self.app.go(f"#/game/{self.flow.next_round().id}", replace=True)
