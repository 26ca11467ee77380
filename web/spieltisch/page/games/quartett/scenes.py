"""The scenes of Battel-Quartett: a fight, and a card drawn from the exchange pile."""

import htpy as h

from pygame_core.quartett.view import Event, Exchanged, Fought

from ...table.viewer import Scene
from ...ui.cards import amount
from ...ui.i18n import _
from ...ui.pieces import pawn
from ...ui.widgets import button, icon, sheet
from .cards import QuartettViewer, deck_of, face_of, value_name, whole
from .words import consequence, tell

SECONDS = 4.5


def scene(events: tuple[Event, ...]) -> Scene | None:
    match events:
        case [Fought(seats=seats), *_aftermath]:
            return Scene(SECONDS, waits_for=seats)
        case [Exchanged(seat=seat, from_pile=True)]:
            return Scene(SECONDS, waits_for=(seat,), private=True)
    return None


def scene_sheet(viewer: QuartettViewer) -> h.Node:
    event, *aftermath = viewer.showing
    if isinstance(event, Fought):
        return _fight(viewer.afterwards(), event, aftermath)
    card = h.div(".enlarged")[whole(viewer.afterwards(), event.taken)]
    return sheet(_("Your new card"), card, actions=_next(), kind="one-card")


def _next() -> h.Node:
    return button(_("Next"), "close", kind="primary", data_focus=True)


def _fight(viewer: QuartettViewer, fight: Fought, aftermath: list[Event]) -> h.Node:
    """Both cards, the value, who won, and what follows."""
    if fight.loser is None:
        title = _("A tie!")
    else:
        title = _("{name} wins the fight!").format(name=viewer.name(fight.seats[1 - fight.loser]))
    follows = [consequence(viewer, fight), *(tell(viewer, event) for event in aftermath)]
    if fight.loser is not None and not fight.captured:
        follows.append(_("One more defeat, and the card is lost."))
    lower_wins = deck_of(viewer).values[fight.value].lower_wins
    return sheet(
        title,
        h.div(".duel")[
            _fighter(viewer, fight, 0),
            h.p(".versus")[
                icon("swords"),
                h.b[value_name(viewer, fight.value)],
                h.small[_("lower wins") if lower_wins else _("higher wins")],
            ],
            _fighter(viewer, fight, 1),
        ],
        h.p(".aftermath")[" ".join(follows)],
        actions=_next(),
        kind="fight",
    )


def _fighter(viewer: QuartettViewer, fight: Fought, side: int) -> h.Node:
    seat, face = fight.seats[side], face_of(viewer, fight.cards[side])
    assert face is not None
    fate = "" if fight.loser is None else "beaten" if fight.loser == side else "victor"
    return h.div(class_=f"fighter {fate} colour-{viewer.colour(seat)}")[
        h.p(".owner")[pawn(viewer.colour(seat)), h.span[viewer.name(seat)]],
        whole(viewer, fight.cards[side], fight.value),
        h.p(".figure")[
            fate == "victor" and icon("trophy"), amount(deck_of(viewer), face, fight.value)
        ],
    ]
