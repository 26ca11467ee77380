"""The board of Battel-Quartett: pyramids, the card in the spotlight, the track and the piles."""

import htpy as h

from pygame_core.quartett.view import A

from ...ui.cards import amount, picture
from ...ui.i18n import _
from ...ui.pieces import mark
from ...ui.regions import region
from ...ui.widgets import tap
from .cards import QuartettViewer, deck_of, face_of, rolled_value, whole
from .piles import piles
from .preparing import building, choosing
from .pyramids import pyramid
from .track import track


def board(viewer: QuartettViewer) -> h.Node:
    view = viewer.view
    if viewer.can("collect"):
        return choosing(viewer, view.turn)
    if viewer.can("place"):
        return building(viewer, view.turn)
    # The first person sits at the near edge, and nobody changes places during a game.
    near = next((seat for seat, player in enumerate(viewer.players) if not player.level), 0)
    places = [((near + place) % view.players, place) for place in range(view.players)]
    return h.div(class_=f"board battle seats-{view.players}")[
        h.div(".pyramids")[
            (region(pyramid(viewer, seat, place)) for seat, place in places[1:] + places[:1])
        ],
        h.div(".side")[
            track(viewer),
            region(piles(viewer)),
            _jokers(viewer) if viewer.can("value") and not viewer.pick else _spotlight(viewer),
        ],
    ]


def _spotlight(viewer: QuartettViewer) -> h.Node:
    """The active card that matters most to the viewer, large enough to read."""
    view = viewer.view
    seat = view.turn if view.seat is None or view.phase == "defend" else view.seat
    shown = [
        h.button(tap("look", f"card {card}"), type="button")[
            whole(viewer, card, rolled_value(viewer))
        ]
        for card in view.pyramids[seat][A]
    ]
    turned = not view.turned.isdisjoint(view.pyramids[seat][A])
    return h.div("#spotlight.spotlight")[
        h.p[mark(viewer.colour(seat)), " ", _("Active card"), turned and [" ", h.b[_("turned")]]],
        shown or h.span(".vacant"),
    ]


def _jokers(viewer: QuartettViewer) -> h.Node:
    deck, face = deck_of(viewer), face_of(viewer, viewer.view.pyramids[viewer.view.turn][A][0])
    return h.div("#jokers.jokers", role="group", aria_label=_("Values"))[
        face is not None
        and h.p(class_=f"quartet-{face.code[0]}")[picture(face, viewer.photos), h.b[face.name]],
        (
            h.button(".lit", tap("move", f"value {index + 1}"), type="button", data_focus=True)[
                h.i[index + 1],
                h.span[value.name, value.lower_wins and h.small[" ↓ ", _("lower wins")]],
                face is not None and h.b[amount(deck, face, index)],
            ]
            for index, value in enumerate(deck.values)
        ),
    ]
