"""What the dock says while another device is awaited: whose, and whether our move has gone."""

from typing import Any

import htpy as h

from ...devices.exchange import Exchange
from ...devices.mailbox import Mailbox
from ...devices.words import refusal
from ...ui.i18n import _
from ...ui.icons import Icon
from ...ui.widgets import button, icon
from ..controls import main_button
from ..viewer import Prompt, Viewer
from .play import SharedPlay


def waiting_prompt(play: SharedPlay, viewer: Viewer[Any]) -> Prompt:
    exchange, seat = play.exchange, play.session.waiting_for.seat
    status, invited = exchange.way.status, seat in exchange.invited
    if exchange.owes_a_link:
        text = _("is next. Send the invitation!") if invited else _("is next. Send your move!")
        label = _("Invite") if invited else _("Send move")
        return Prompt(seat, text, actions=main_button(label, "hand_out", icon="send"))
    if exchange.way_name == "link":
        return Prompt(
            seat,
            _("is next. Your link is sent. Open the answer when it comes."),
            actions=_by_hand(),
        )
    if status == "apart":
        again = main_button(_("Connect"), "devices", icon="wifi")
        return Prompt(seat, _("is next, but the devices are not connected."), actions=again)
    if status in ("offline", "limited"):
        text = (
            _("is next. The mailbox cannot be reached; I keep trying.")
            if status == "offline"
            else _("is next. The mailbox asks for a break; I keep trying.")
        )
        return Prompt(seat, text, actions=[_delivery(exchange), _send_link()])
    if exchange.refusal:
        return Prompt(seat, _("has sent something that I cannot take."), actions=_why())
    if isinstance(exchange.way, Mailbox) and exchange.way.has_expired:
        text = _("is next. It has been a long time: send a link as a reminder.")
        return Prompt(seat, text, actions=[_delivery(exchange), _send_link()])
    if invited:
        return Prompt(seat, _("has not joined yet."), actions=_delivery(exchange))
    # In one room, the computers that the other device plays are seen move by move.
    live = exchange.way_name == "room" or seat == play.match.state.actor
    prompt = play.game.prompt(viewer) if live else Prompt(seat, _("is playing …"))
    return prompt._replace(actions=_delivery(exchange))


def _by_hand() -> h.Node:
    return [
        button(_("Paste"), "paste_link", icon="clipboard-paste", id="paste"),
        button(_("Scan"), "scan", icon="scan-line"),
        button(_("Send again"), "hand_out", icon="send"),
    ]


def _send_link() -> h.Node:
    return button(_("By link"), "hand_out", icon="send")


def _why() -> h.Node:
    return main_button(_("Why?"), "why", icon="triangle-alert")


def _delivery(exchange: Exchange) -> h.Node:
    """It leads to the devices' screen."""
    status, match = exchange.way.status, exchange.copy.match
    here = exchange.copy.here(match)
    moved = any(state.actor in here for state in match.states[:-1])
    known: dict[str, tuple[Icon, str]] = {
        "sending": ("hourglass", _("Sending …")),
        "sent": ("mailbox", _("Move sent") if moved else _("Connected")),
        "arrived": ("check", _("Move arrived") if moved else _("Connected")),
    }
    unsent = exchange.copy.party.turn == "post"
    cut_off = _("Not sent yet") if unsent else _("Move sent") if moved else _("Not connected")
    symbol, words = known.get(status, ("wifi-off", cut_off))
    return button(words, "devices", kind="quiet", icon=symbol, id="delivery", data_status=status)


def _has_a_successor(play: SharedPlay) -> bool:
    return play.exchange.copy.party.games[-1] != play.match.id and not play.match.series_goes_on


def owes_the_result(play: SharedPlay) -> bool:
    return bool(play.session.elsewhere) and play.exchange.owes_a_link and not _has_a_successor(play)


def after_the_result(play: SharedPlay) -> h.Node:
    """On the result's sheet: whether the others know of it, or have begun again."""
    exchange = play.exchange
    if not play.session.elsewhere:
        return None
    if _has_a_successor(play):
        return h.p(".delivery")[icon("repeat"), _("The next game is ready.")]
    if owes_the_result(play):
        return main_button(_("Send the result"), "hand_out", icon="send")
    if exchange.way.status in ("offline", "limited", "apart"):
        unsure = h.p(".delivery")[icon("wifi-off"), _("The others may not know the result yet.")]
        return [unsure, _send_link()]
    return exchange.refusal and h.p(".delivery")[refusal(exchange.refusal)]
