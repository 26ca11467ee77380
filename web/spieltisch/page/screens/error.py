"""The screen after an exception that nobody expected."""

import sys
import traceback

import htpy as h

from ..screen import HOME, Context, Screen
from ..ui.i18n import _
from ..ui.widgets import button, page


class ErrorScreen(Screen):
    def __init__(self, app: Context, error: Exception) -> None:
        super().__init__(app)
        self.details = f"{app.host.route()[:80]}\n{''.join(traceback.format_exception(error))}"
        self.copied: bool | None = None
        sys.stderr.write(self.details)

    def title(self) -> str:
        return _("Something went wrong")

    def render(self) -> h.Node:
        outcome = {True: _("Copied."), False: _("Please select the text and copy it."), None: ""}
        return page(
            self.title(),
            h.section("#mishap.panel.stack")[
                h.p[_("That was our fault, not yours. Your saved games are still there.")],
                h.div(".row")[
                    button(_("To the start page"), "home", kind="primary", icon="house"),
                    button(_("Copy the details"), "copy", icon="copy"),
                    h.span(role="status")[outcome[self.copied]],
                ],
                h.textarea(".details", readonly=True, rows=10, aria_label=_("Details"))[
                    self.details
                ],
            ],
            back=None,
        )

    def on_home(self, _arg: str) -> None:
        self.app.go(HOME, replace=True)

    async def on_copy(self, _arg: str) -> None:
        self.copied = await self.app.host.copy_text(self.details)
