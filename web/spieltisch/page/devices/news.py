"""What the home screen says about games with other devices."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ..storage.games import Summary
from ..ui.i18n import _
from ..ui.icons import Icon
from ..ui.notices import Notice
from ..ui.widgets import icon
from .hub import Hub
from .party import Party


def marked(running: list[Summary], hub: Hub) -> tuple[list[Summary], dict[str, h.Node]]:
    """The games, with those first that wait for this device; and the shared ones' marks by id."""
    shared = {party.games[-1]: party for party in hub.parties()}
    ordered = sorted(running, key=lambda game: not (game.id in shared and shared[game.id].turn))
    return ordered, {game_id: _mark(party) for game_id, party in shared.items()}


def _mark(party: Party) -> h.Node:
    marks: dict[str, tuple[Icon, str]] = {
        "move": ("play", _("Your turn!")),
        "send": ("send", _("Send your move!")),
        "post": ("hourglass", _("Not sent yet")),
        "decide": ("triangle-alert", _("Please have a look")),
        "": ("hourglass", _("Waiting")),
    }
    symbol, words = marks[party.turn]
    return h.b(".turn.mine" if party.turn else ".turn")[icon(symbol), words]


def endings(hub: Hub, go: Callable[[str], object]) -> list[Notice]:
    """For each game that has ended at another device, since the home screen no longer lists it."""
    return [
        Notice(
            f"ended-{game_id}",
            lambda: _("A game has ended on another device."),
            "trophy",
            lambda: _("Show me"),
            partial(go, f"#/game/{game_id}"),
        )
        for game_id in hub.unseen_endings()
    ]
