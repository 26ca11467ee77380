"""The question when another device's game cannot simply be taken. Until then, play stops."""

import htpy as h

from pygame_core.match import Match
from pygame_core.seating import COMPUTER, seats_of

from ...devices.copy import Dispute
from ...ui.i18n import _, listed, ngettext
from ...ui.names import player_names
from ...ui.widgets import button, link, sheet


def dispute_sheet(dispute: Dispute) -> h.Node:
    """Its tap is `settle`, with "theirs", "ours" or "watch"."""
    players, letter = dispute.ours.players, dispute.letter
    names = player_names(players)
    lost = listed(
        [name for name, p in zip(names, players, strict=True) if p.colour in dispute.lost]
    )
    senders = listed([names[seat] for seat in seats_of(players, letter.seating, letter.sender)])
    later = link(_("Decide later"), "#/", kind="quiet")
    watch = bool(lost) and button(_("Only watch"), "settle", "watch", icon="eye")
    if lost and any(letter.seating[colour].holder == COMPUTER for colour in dispute.lost):
        title = _("The computer now plays for {name}").format(name=lost)
    else:
        title = _("{name} now plays on another device").format(name=lost)
    if not dispute.reason:
        text = _("Another browser counts as another device. You can take the seat back.")
        back = button(_("Play on here"), "settle", "theirs", kind="primary", data_focus=True)
        return sheet(title, h.p[text], actions=[back, watch, later], closable=False)
    if dispute.reason == "own_seat":
        text = _("Moves have been made for you there. Shall they count?")
    else:
        text = _("The devices have played on differently. Agree on which game holds.")
    there = _("As on the device of {names}").format(names=senders) if senders and not lost else ""
    return sheet(
        title if lost else _("The games do not match"),
        h.p[text],
        h.div(".versions")[
            _version(_("As on this device"), "ours", dispute.ours),
            _version(there or _("As on the other device"), "theirs", dispute.theirs),
        ],
        h.p(".muted")[_("Until you choose, both are kept.")],
        actions=[watch, later],
        closable=False,
    )


def _version(label: str, choice: str, match: Match) -> h.Node:
    turns, actor = match.state.view(None).turns, match.state.actor
    facts = [ngettext("{count} turn", "{count} turns", turns).format(count=turns)]
    if match.over:
        facts.append(_("ended"))
    elif actor is not None and actor >= 0:
        facts.append(_("{name} is next").format(name=player_names(match.players)[actor]))
    return button([label, h.small[" · ".join(facts)]], "settle", choice)
