"""The exchange pile, the discard pile and the collection piles, and a closer look at any card."""

import htpy as h
from markupsafe import Markup

from pygame_core.quartett.view import Cards

from ...ui.i18n import _, ngettext
from ...ui.pieces import card_back, mark
from ...ui.regions import cached_html
from ...ui.widgets import icon, sheet, tap, unseen
from .cards import Action, QuartettViewer, collector, face_of, rolled_value, small, whole


def _pile(viewer: QuartettViewer, title: str, cards: Cards, action: Action) -> Markup:
    """A face-up pile."""
    top = small(viewer, cards[-1]) if cards else None
    return _pile_html(title, len(cards), top, str(cards[-1]) if cards else None, action)


@cached_html
def _pile_html(
    title: str, count: int, top: Markup | None, key: str | None, action: Action
) -> h.Node:
    label = ngettext("{count} card", "{count} cards", count).format(count=count)
    return h.button(
        tap(action.name, action.arg),
        type="button",
        class_=["slot pile", {"free": not count, "lit": action.lit}],
        data_focus=action.lit,
    )[
        unseen(f"{title}: {label}"),
        top and h.span(".card", data_fly=key)[top],
        h.b(".count", aria_hidden="true")[count],
    ]


def collection(viewer: QuartettViewer, seat: int) -> h.Node:
    title, look = _collection_title(viewer, seat), Action("look", f"collection {seat}", lit=False)
    cards = viewer.view.collections[seat]
    return h.div(".collection")[_pile(viewer, title, cards, look), not cards and icon("archive")]


def _collection_title(viewer: QuartettViewer, seat: int) -> str:
    return _("{name}’s collection pile").format(name=viewer.name(seat))


def _exchange(viewer: QuartettViewer, source: str) -> str | None:
    """The move that trades the picked card for one from this source, if it is legal."""
    mode, _space, picked = viewer.pick.partition(" ")
    if mode != "exchange" or not picked:
        return None
    move = f"exchange {viewer.view.code(int(picked))} {source}"
    return move if move in viewer.moves else None


def piles(viewer: QuartettViewer) -> h.Node:
    view = viewer.view
    blind = _exchange(viewer, "pile")
    choosing = any(_exchange(viewer, view.code(card) or "") for card in view.discard_pile)
    titles = _("Exchange pile"), _("Discard pile")
    count = len(view.exchange_pile)
    action = Action("move", blind) if blind else Action("look", "exchange", lit=False)
    return h.div("#piles.piles")[
        h.div("#exchange-pile")[
            _pile_html(titles[0], count, card_back() if count else None, None, action),
            h.span(aria_hidden="true")[titles[0]],
        ],
        h.div[
            _pile(viewer, titles[1], view.discard_pile, Action("look", "discard", choosing)),
            h.span(aria_hidden="true")[titles[1]],
        ],
    ]


def closer_look(viewer: QuartettViewer, what: str) -> h.Node:
    view = viewer.view
    match what.split():
        case ["card", number]:
            return _one_card(viewer, int(number))
        case ["collection", seat]:
            about = _("Cards won in fights, and banked ones, lie here.")
            return _spread(
                viewer, _collection_title(viewer, int(seat)), about, view.collections[int(seat)]
            )
        case ["discard"]:
            about = _("Exchanged cards lie here. Whoever exchanges may take one of them.")
            return _spread(viewer, _("Discard pile"), about, view.discard_pile)
    about = _("It lies face down. After a special roll you may trade a card for its top one.")
    return sheet(_("Exchange pile"), h.p[about])


def _one_card(viewer: QuartettViewer, card: int) -> h.Node:
    face, seat = face_of(viewer, card), collector(viewer, card)
    if face is None:
        return sheet(_("A hidden card"), h.p[_("Everyone gets to see it once it has fought.")])
    return sheet(
        face.name,
        h.div(".enlarged")[whole(viewer, card, rolled_value(viewer))],
        h.ul(".remarks")[
            card in viewer.view.turned and h.li[_("Turned: if it loses again, it is lost.")],
            card not in viewer.view.face_up and h.li[_("The others have not seen this card.")],
            seat is not None
            and h.li[
                mark(viewer.colour(seat)),
                " ",
                _("{name} collects this quartet.").format(name=viewer.name(seat)),
            ],
        ],
        kind="one-card",
    )


def _spread(viewer: QuartettViewer, title: str, about: str, cards: Cards) -> h.Node:
    def item(card: int) -> h.Node:
        face = whole(viewer, card, rolled_value(viewer))
        move = _exchange(viewer, viewer.view.code(card) or "")
        if move is None or card not in viewer.view.discard_pile:
            return h.li[face]
        return h.li[h.button(".lit", tap("move", move), type="button")[face]]

    return sheet(
        title,
        h.p[about],
        bool(cards) and h.ul(".spread")[map(item, reversed(cards))],
        kind="wide" if len(cards) > 2 else "",
    )
