"""The exchange pile, the discard pile and the collection piles, and a closer look at any card."""

import htpy as h

from pygame_core.quartett.view import Cards

from ..i18n import _, ngettext
from ..pieces import card_back, mark
from ..widgets import sheet, tap, unseen
from .cards import QuartettSight, collector, face_of, rolled_value, small, whole


def _pile(
    title: str, cards: Cards, top: h.Node, action: dict[str, str], lit: bool = False, **more: str
) -> h.Element:
    count = ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))
    return h.button(
        action,
        more,
        type="button",
        class_=["slot pile", {"free": not cards, "lit": lit}],
        data_focus=lit,
    )[unseen(f"{title}: {count}"), top, h.b(".count", aria_hidden="true")[len(cards)]]


def _top(sight: QuartettSight, cards: Cards) -> h.Node:
    if not cards:
        return None
    return h.span(".card", data_fly=str(cards[-1]))[small(sight, cards[-1])]


def collection(sight: QuartettSight, seat: int) -> h.Node:
    cards = sight.view.collections[seat]
    action = tap("look", f"collection {seat}")
    return h.div(".collection")[
        _pile(_collection_title(sight, seat), cards, _top(sight, cards), action)
    ]


def _collection_title(sight: QuartettSight, seat: int) -> str:
    return _("{name}’s collection pile").format(name=sight.name(seat))


def _exchange(sight: QuartettSight, source: str) -> str | None:
    """The move that trades the picked card for one from this source, if it is legal."""
    mode, _space, picked = sight.pick.partition(" ")
    if mode != "exchange" or not picked:
        return None
    move = f"exchange {sight.view.code(int(picked))} {source}"
    return move if move in sight.moves else None


def piles(sight: QuartettSight) -> h.Node:
    view = sight.view
    blind = _exchange(sight, "pile")
    choosing = any(_exchange(sight, view.code(card) or "") for card in view.discard_pile)
    exchange = _pile(
        _("Exchange pile"),
        view.exchange_pile,
        bool(view.exchange_pile) and h.span(".card")[card_back()],
        tap("move", blind) if blind else tap("look", "exchange"),
        lit=bool(blind),
        id="exchange-pile",
    )
    top = _top(sight, view.discard_pile)
    discard = _pile(_("Discard pile"), view.discard_pile, top, tap("look", "discard"), choosing)
    return h.div("#piles.piles")[
        h.div[exchange, h.span(aria_hidden="true")[_("Exchange pile")]],
        h.div[discard, h.span(aria_hidden="true")[_("Discard pile")]],
    ]


def closer_look(sight: QuartettSight, what: str) -> h.Node:
    view = sight.view
    match what.split():
        case ["card", number]:
            return _one_card(sight, int(number))
        case ["collection", seat]:
            about = _("Cards won in fights, and banked ones, lie here.")
            return _spread(
                sight, _collection_title(sight, int(seat)), about, view.collections[int(seat)]
            )
        case ["discard"]:
            about = _("Exchanged cards lie here. Whoever exchanges may take one of them.")
            return _spread(sight, _("Discard pile"), about, view.discard_pile)
    about = _("It lies face down. After a special roll you may trade a card for its top one.")
    return sheet(_("Exchange pile"), h.p[about])


def _one_card(sight: QuartettSight, card: int) -> h.Node:
    face, seat = face_of(sight, card), collector(sight, card)
    if face is None:
        return sheet(_("A hidden card"), h.p[_("Everyone gets to see it once it has fought.")])
    return sheet(
        face.name,
        h.div(".enlarged")[whole(sight, card, rolled_value(sight))],
        h.ul(".remarks")[
            card in sight.view.turned and h.li[_("Turned: if it loses again, it is lost.")],
            card not in sight.view.face_up and h.li[_("The others have not seen this card.")],
            seat is not None
            and h.li[
                mark(sight.colour(seat)),
                " ",
                _("{name} collects this quartet.").format(name=sight.name(seat)),
            ],
        ],
        kind="one-card",
    )


def _spread(sight: QuartettSight, title: str, about: str, cards: Cards) -> h.Node:
    def item(card: int) -> h.Node:
        face = whole(sight, card, rolled_value(sight))
        move = _exchange(sight, sight.view.code(card) or "")
        if move is None or card not in sight.view.discard_pile:
            return h.li[face]
        return h.li[h.button(".lit", tap("move", move), type="button")[face]]

    return sheet(
        title,
        h.p[about],
        bool(cards) and h.ul(".spread")[map(item, reversed(cards))],
        kind="wide" if len(cards) > 2 else "",
    )
