"""A fight as a small scene: both cards, the value, who won, and what follows."""

import htpy as h

from pygame_core.quartett.view import Event, Fought

from ..cards import amount
from ..i18n import _
from ..pieces import pawn
from ..table.sight import Scene
from ..widgets import button, icon, sheet
from .cards import QuartettSight, deck_of, face_of, value_name, whole
from .words import consequence, tell

SECONDS = 4.5


def scene(events: tuple[Event, ...]) -> Scene | None:
    fights = [event for event in events if isinstance(event, Fought)]
    return Scene(SECONDS, waits_for=fights[0].seats) if fights else None


def scene_sheet(sight: QuartettSight) -> h.Node:
    fight, *aftermath = sight.showing
    sight = sight.afterwards()
    if fight.loser is None:
        title = _("A tie!")
    else:
        title = _("{name} wins the fight!").format(name=sight.name(fight.seats[1 - fight.loser]))
    lower_wins = deck_of(sight).values[fight.value].lower_wins
    return sheet(
        title,
        h.div(".duel")[
            _fighter(sight, fight, 0),
            h.p(".versus")[
                icon("swords"),
                h.b[value_name(sight, fight.value)],
                h.small[_("lower wins") if lower_wins else _("higher wins")],
            ],
            _fighter(sight, fight, 1),
        ],
        h.p(".aftermath")[
            " ".join([consequence(sight, fight), *(tell(sight, event) for event in aftermath)])
        ],
        actions=button(_("Next"), "close", kind="primary", data_focus=True),
        kind="fight",
    )


def _fighter(sight: QuartettSight, fight: Fought, side: int) -> h.Node:
    seat, face = fight.seats[side], face_of(sight, fight.cards[side])
    assert face is not None
    fate = "" if fight.loser is None else "beaten" if fight.loser == side else "victor"
    return h.div(class_=f"fighter {fate} colour-{sight.colour(seat)}")[
        h.p(".owner")[pawn(sight.colour(seat)), h.span[sight.name(seat)]],
        whole(sight, fight.cards[side], fight.value),
        h.p(".figure")[
            fate == "victor" and icon("trophy"), amount(deck_of(sight), face, fight.value)
        ],
    ]
