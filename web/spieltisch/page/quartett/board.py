"""The board of Battel-Quartett: pyramids, the card in the spotlight, the track and the piles."""

import htpy as h

from pygame_core.quartett.view import A

from ..cards import amount, picture
from ..i18n import _
from ..pieces import mark
from ..widgets import tap
from .cards import QuartettSight, deck_of, face_of, rolled_value, whole
from .piles import piles
from .preparing import building, choosing
from .pyramids import pyramid
from .track import track


def board(sight: QuartettSight) -> h.Node:
    view = sight.view
    if sight.can("collect"):
        return choosing(sight, view.turn)
    if sight.can("place"):
        return building(sight, view.turn)
    # The first person sits at the near edge, and nobody changes places during a game.
    near = next((seat for seat, player in enumerate(sight.players) if not player.level), 0)
    places = [((near + place) % view.players, place) for place in range(view.players)]
    return h.div(class_=f"board battle seats-{view.players}")[
        h.div(".pyramids")[
            (pyramid(sight, seat, place) for seat, place in places[1:] + places[:1])
        ],
        h.div(".side")[
            track(sight),
            piles(sight),
            _jokers(sight) if sight.can("value") and not sight.pick else _spotlight(sight),
        ],
    ]


def _spotlight(sight: QuartettSight) -> h.Node:
    """The active card that matters most to the viewer, large enough to read."""
    view = sight.view
    seat = view.turn if view.seat is None or view.phase == "defend" else view.seat
    shown = [
        h.button(tap("look", f"card {card}"), type="button")[
            whole(sight, card, rolled_value(sight))
        ]
        for card in view.pyramids[seat][A]
    ]
    turned = not view.turned.isdisjoint(view.pyramids[seat][A])
    return h.div("#spotlight.spotlight")[
        h.p[mark(sight.colour(seat)), " ", _("Active card"), turned and [" ", h.b[_("turned")]]],
        shown or h.span(".vacant"),
    ]


def _jokers(sight: QuartettSight) -> h.Node:
    deck, face = deck_of(sight), face_of(sight, sight.view.pyramids[sight.view.turn][A][0])
    return h.div("#jokers.jokers", role="group", aria_label=_("Values"))[
        face is not None
        and h.p(class_=f"quartet-{face.code[0]}")[picture(face, sight.photos), h.b[face.name]],
        (
            h.button(".lit", tap("move", f"value {index + 1}"), type="button", data_focus=True)[
                h.i[index + 1],
                h.span[value.name, value.lower_wins and h.small[" ↓ ", _("lower wins")]],
                face is not None and h.b[amount(deck, face, index)],
            ]
            for index, value in enumerate(deck.values)
        ),
    ]
