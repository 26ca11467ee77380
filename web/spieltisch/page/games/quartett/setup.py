"""The set-up of Battel-Quartett: deck and options."""

from typing import Any

import htpy as h

from pygame_core.decks.builtin import builtin_decks
from pygame_core.decks.deck import Deck

from ...screen import Context
from ...ui.cards import picture
from ...ui.deck_names import deck_names
from ...ui.i18n import _
from ...ui.tiles import tiles
from ...ui.widgets import choice, link, switch
from ..plan import GameSetup, Plan


def _decks(plan: Plan, app: Context) -> tuple[dict[str, Deck], str]:
    """All decks, and the chosen one's key: the first, if the one last used has been deleted."""
    decks = {deck.key: deck for deck in builtin_decks()} | app.store.decks()
    chosen = plan.choices.get("deck", "")
    return decks, chosen if chosen in decks else next(iter(decks))


def _open_cards(plan: Plan) -> bool:
    """Several people play open unless they say otherwise; one alone plays as the author does."""
    if plan.people > 1:
        return plan.choices.get("cards") != "hidden"
    return bool(plan.choices.get("open_cards"))


def _options(plan: Plan, app: Context) -> dict[str, Any]:
    decks, chosen = _decks(plan, app)
    play_on = len(plan.seats) == 3 and bool(plan.choices.get("play_on"))
    return {"deck": decks[chosen], "open_cards": _open_cards(plan), "play_on": play_on}


def _fields(plan: Plan, app: Context) -> h.Node:
    decks, chosen = _decks(plan, app)
    names = deck_names(app.store.decks())
    options: dict[str, h.Node] = {
        key: [h.span(".sample")[picture(deck.cards[0])], names[key]] for key, deck in decks.items()
    }
    about_play_on = _("House rule: when one player is out, the other two go on.")
    return h.section(".panel.stack")[
        tiles(_("Which deck?"), "deck", options, chosen),
        _secrecy(plan),
        len(plan.seats) == 3
        and switch(
            _("Play on"), "choose", bool(plan.choices.get("play_on")), "play_on", about_play_on
        ),
        h.div(".row.centred")[
            link(_("Read the rules"), "#/rules/quartett", kind="quiet", icon="book-open"),
            link(_("Use your own deck"), "#/decks", kind="quiet", icon="layers"),
        ],
    ]


def _secrecy(plan: Plan) -> h.Node:
    is_open = _open_cards(plan)
    if plan.people <= 1:
        about = _("House rule: the computer’s cards lie face up, and so do yours.")
        return switch(_("Cards open"), "choose", is_open, "open_cards", about)
    ways = {"open": _("Cards open"), "hidden": _("Cards hidden, as the author plays it")}
    return h.div[
        choice(_("Who sees the cards?"), "choose", ways, "open" if is_open else "hidden", "cards"),
        h.small[
            _("The tablet just lies on the table.")
            if is_open
            else _("Pass the tablet round: only the player who must decide looks.")
        ],
    ]


SETUP = GameSetup(_fields, _options, lambda _plan: True, guided={"open_cards": "on"})
