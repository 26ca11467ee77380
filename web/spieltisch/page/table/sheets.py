"""The dialogs over the table."""

from typing import TYPE_CHECKING, Any

import htpy as h

from ..ui.i18n import LANGUAGES, _, language
from ..ui.names import pace_names
from ..ui.pieces import mark, pawn
from ..ui.widgets import button, choice, link, sheet, switch
from .viewer import GameTable, Viewer

if TYPE_CHECKING:
    from ..storage.settings import Settings


def menu(settings: "Settings", over: bool) -> h.Node:
    return sheet(
        _("Pause"),
        choice(_("Pace of the computer"), "pace", pace_names(), settings.pace),
        choice(_("Language"), "language", LANGUAGES, language()),
        switch(_("Sound"), "sound", settings.sound),
        h.div(".menu")[
            button(_("History"), "open", "history", icon="scroll-text"),
            link(_("Settings"), "#/settings", icon="settings"),
            link(_("To the start page"), "#/", icon="house"),
            not over and button(_("End the game"), "end", icon="flag"),
        ],
        actions=button(
            _("Carry on playing"), "close", kind="primary", icon="play", data_focus=True
        ),
    )


def history(game: GameTable, viewer: Viewer[Any]) -> h.Node:
    """Made from the view's events, never from the log, which names face-down cards."""

    def line(event: Any, words: str) -> h.Node:
        seat = getattr(event, "seat", None)
        return h.li[h.span if seat is None else mark(viewer.colour(seat)), h.span[words]]

    told = [(event, game.tell(viewer, event)) for event in reversed(viewer.view.events)]
    lines = [line(event, words) for event, words in told if words]
    return sheet(
        _("History"),
        h.p(".muted")[_("The latest comes first.") if lines else _("Nothing has happened yet.")],
        bool(lines) and h.ol(".history", reversed=True)[lines],
    )


def handover(viewer: Viewer[Any], seat: int) -> h.Node:
    name = viewer.name(seat)
    return sheet(
        _("Only {name} may look now").format(name=name),
        pawn(viewer.colour(seat)),
        h.p[_("Hand over the tablet. The cards hide again after the move.")],
        actions=button(_("Show my cards"), "reveal", kind="primary", icon="eye", data_focus=True),
        kind="handover",
    )
