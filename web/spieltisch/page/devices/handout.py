"""A code on its way out by hand: as a QR code, or as a link to send or copy."""

from collections.abc import Callable
from itertools import cycle

import htpy as h

from pygame_core.errors import Problem

from ..ui.host import Host
from ..ui.i18n import _
from ..ui.widgets import Kind, button
from .codes import link, split
from .words import refusal

# More makes the modules too small for a phone's screen. The parts of a longer code take turns.
ONE_PICTURE, PART_SIZE, PART_SECONDS = 1000, 600, 0.4


class Handout:
    """Its taps are `share_link` and `copy_link`. `given` is called once the link has gone out."""

    def __init__(
        self, host: Host, code: str, words: str = "", given: Callable[[], object] = lambda: None
    ) -> None:
        self._host, self.code, self._words, self._given = host, code, words, given
        self._link = link(host.address(), code)
        self._picture = self._problem = ""
        self._copied: bool | None = None

    async def show(self, draw: Callable[[], object]) -> None:
        """Runs until it is cancelled, if the code has several parts."""
        host = self._host
        parts = split(self.code, PART_SIZE) if len(self.code) > ONE_PICTURE else [self.code]
        try:
            pictures = [await host.connections.qr_code(link(host.address(), p)) for p in parts]
        except Problem as problem:
            self._problem = problem.reason
            return
        for self._picture in cycle(pictures):
            draw()
            if len(pictures) == 1:
                return
            await host.sleep(PART_SECONDS)

    async def share(self) -> bool:
        if shared := await self._host.connections.share_link(self._link, self._words):
            self._given()
        return shared

    async def copy(self) -> None:
        self._copied = await self._host.copy_text(self._link)
        self._given()

    def picture(self) -> h.Node:
        return h.div(".qr")[
            self._picture and h.img("#qr", src=self._picture, alt=_("QR code")),
            self._problem and h.p(role="alert")[refusal(self._problem)],
        ]

    def buttons(self) -> h.Node:
        shares = self._host.connections.can_share()
        kind: Kind = "" if shares else "primary"
        return [
            shares and button(_("Send link"), "share_link", kind="primary", icon="send"),
            button(_("Copy link"), "copy_link", kind=kind, icon="copy"),
            self.copied(_("Copied. Now paste it into a message.")),
        ]

    def copied(self, words: str) -> h.Node:
        if self._copied is False:
            field = h.textarea(readonly=True, rows=3)[self._link]
            return h.label[_("Please select this link and copy it:"), field]
        return h.p(".copied", role="status")[self._copied and words]
