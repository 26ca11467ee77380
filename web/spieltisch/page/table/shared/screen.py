"""The table, with what sending, receiving and waiting add to it."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import htpy as h

from pygame_core.match import Match
from pygame_core.packing import MessageError

from ...devices.codes import code_in, link
from ...devices.exchange import Exchange
from ...devices.handout import Handout
from ...devices.scanner import Scanner
from ...devices.words import invitation, refusal
from ...screen import Context
from ...ui.i18n import _, listed
from ...ui.widgets import button, sheet
from ..coach import GameCoach
from ..play import Events
from ..screen import Table
from ..viewer import GameTable, Prompt, Viewer
from .dispute import dispute_sheet
from .play import SharedPlay
from .waiting import after_the_result, owes_the_result, waiting_prompt


class SharedTable(Table):
    play: SharedPlay

    def __init__(
        self,
        app: Context,
        match: Match,
        game: GameTable,
        coach: Callable[[], GameCoach],
        exchange: Exchange,
    ) -> None:
        self.exchange = exchange
        super().__init__(app, match, game, coach, partial(SharedPlay, exchange))
        self.sheets.in_menu = lambda: button(_("Devices"), "devices", icon="tablet-smartphone")
        self.sheets.in_result = partial(after_the_result, self.play)
        self.sheets.is_unsent = partial(owes_the_result, self.play)
        self._handout: Handout | None = None
        self._sheet_task: tuple[object, asyncio.Task[None]] | None = None
        self._told = ""

    def enter(self) -> None:
        if not self.exchange.way_name:
            self.app.go(f"#/devices/{self.play.match.id}", replace=True)
            return
        self.app.notices.pop(f"ended-{self.play.match.id}", None)
        self.app.devices.listen(self.exchange)
        super().enter()

    def storage_changed(self, key: str) -> None:
        super().storage_changed(key)
        self.devices_changed()

    def devices_changed(self) -> None:
        play = self.play
        play.catch_up(paused=bool(self.sheets.open) and not self._sheet_task)
        if play.reseated:
            self.app.go(f"#/game/{play.match.id}", replace=True)
            return
        self._proceed()
        told = self.prompt(self.viewer()).spoken(self.viewer()) if self._is_stuck else ""
        if told and told != self._told:
            self.app.host.announce(told)
        self._told = told

    @property
    def _is_stuck(self) -> bool:
        troubled = self.exchange.way.status in ("offline", "limited", "apart")
        return self.play.waits_on == "device" and (troubled or bool(self.exchange.refusal))

    def _changed(self, events: Events) -> None:
        super()._changed(events)
        if self.play.waits_on == "chance":  # the deal of a game that another device has begun
            self.play.move()

    def _proceed(self) -> None:
        if self._sheet_task and self._sheet_task[0] is not self.sheets.open:
            self._sheet_task[1].cancel()
            self._sheet_task = None
        super()._proceed()

    def prompt(self, viewer: Viewer[Any]) -> Prompt:
        if self.play.waits_on == "dispute":
            return Prompt(None, _("The games do not match"))
        if self.play.waits_on == "device" and not self.zoom:
            return waiting_prompt(self.play, viewer)
        prompt = super().prompt(viewer)
        if self.play.waits_on == "nothing" and prompt.actions and self.exchange.owes_a_link:
            send = button(_("Send"), "hand_out", icon="send")
            return prompt._replace(actions=[send, prompt.actions])
        return prompt

    def overlay(self) -> h.Node:
        dispute = self.exchange.copy.dispute()
        return dispute_sheet(dispute) if dispute else super().overlay()

    def _open(self, draw: Callable[[], h.Node], work: Coroutine[Any, Any, None]) -> None:
        """A sheet, with work that lasts as long as it is open."""
        self.sheets.open = draw
        self._proceed()
        self._sheet_task = draw, self.app.spawn(work)

    # Taps

    def on_devices(self, _arg: str) -> None:
        self.app.go(f"#/devices/{self.play.match.id}")

    def on_settle(self, choice: str) -> None:
        if self.exchange.copy.party.dispute:
            self.exchange.settle(take_theirs=choice != "ours", keep_seats=choice != "watch")
        self.app.go(f"#/game/{self.play.match.id}", replace=True)

    def on_why(self, _arg: str) -> None:
        text = refusal(self.exchange.refusal or "cut")
        self.sheets.open = lambda: sheet(_("Nothing has changed here"), h.p[text])

    def on_rematch(self, _arg: str) -> None:
        self.app.go(f"#/game/{self.play.next_round().id}", replace=True)

    def on_hand_out(self, _arg: str) -> None:
        exchange, code = self.exchange, self.exchange.copy.write(deck=True)
        given = partial(exchange.link_sent, code)
        self._handout = handout = Handout(self.app.host, code, invitation(self.title()), given)
        viewer, waiting = self.viewer(), self.play.session.waiting_for
        seats = [waiting.seat] if waiting.on == "device" else self.play.session.elsewhere
        names = listed([viewer.name(seat) for seat in seats if seat is not None])
        self._open(partial(_hand_out, handout, names), handout.show(self.app.draw))

    async def on_share_link(self, _arg: str) -> None:
        if self._handout and await self._handout.share():
            self._changed(())

    async def on_copy_link(self, _arg: str) -> None:
        if self._handout:
            await self._handout.copy()

    def on_handed_out(self, _arg: str) -> None:
        if self._handout:
            self.exchange.link_sent(self._handout.code)
        self._changed(())

    def on_scan(self, _arg: str) -> None:
        scanner = Scanner(self.app.host, self.app.draw)

        async def scan() -> None:
            if code := await scanner.read_one():
                self.app.go(link("", code), replace=True)

        about = _("Point the camera at the code on the other device.")
        self._open(lambda: sheet(_("Scan"), h.p[about], scanner.html()), scan())

    async def on_paste_link(self, _arg: str) -> None:
        if text := await self.app.host.connections.read_clipboard():
            self.on_pasted("", text)
        else:
            self.app.go("#/join")  # it has a field to paste into

    def on_pasted(self, _arg: str, text: str) -> None:
        try:
            self.app.go(link("", code_in(text)), replace=True)
        except MessageError as error:
            self._refuse(refusal(error.reason))


def _hand_out(handout: Handout, names: str) -> h.Node:
    return sheet(
        _("To {names}").format(names=names),
        h.div(".handout")[
            h.div(".stack")[
                h.h3[_("Send it as a message")],
                handout.buttons(),
                h.small[_("The link holds the whole game. Send it only to those who play.")],
            ],
            h.div(".stack")[h.h3[_("Or let them scan it")], handout.picture()],
        ],
        actions=button(_("Done"), "handed_out", icon="check"),
        kind="wide",
    )
