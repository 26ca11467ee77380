"""Before the first turn: choosing a quartet, and building the pyramid."""

import htpy as h

from pygame_core.quartett.pyramid import cards_of
from pygame_core.quartett.tips import quartets_to_collect
from pygame_core.quartett.view import ROW_NAMES, ROW_SIZES

from ...ui.cards import quartet_name, small_card
from ...ui.i18n import _, ngettext
from ...ui.pieces import mark
from ...ui.widgets import tap
from .cards import QuartettViewer, deck_of, face_of, small, whole


def choosing(viewer: QuartettViewer, seat: int) -> h.Node:
    """The hand, sorted into the eight quartets."""
    view, deck = viewer.view, deck_of(viewer)
    faces = [face for card in view.hands[seat] if (face := face_of(viewer, card))]
    held = {q: [face for face in faces if face.code[0] == str(q)] for q in range(1, 9)}
    free = [quartet for quartet in held if f"collect {quartet}" in viewer.moves]
    tip = int(quartets_to_collect(view)[0][-1])

    def tile(quartet: int) -> h.Node:
        count = len(held[quartet])
        note: h.Node = ngettext("You hold {count} card", "You hold {count} cards", count).format(
            count=count
        )
        if not count:
            note = _("You hold none")
        if quartet in view.quartets:
            rival = view.quartets.index(quartet)
            note = [mark(viewer.colour(rival)), " ", viewer.name(rival)]
        return h.button(
            tap("move", f"collect {quartet}"),
            type="button",
            class_=[f"quartet quartet-{quartet}", {"lit": quartet in free}],
            aria_disabled=None if quartet in free else "true",
            data_focus=quartet == tip,
        )[
            h.span(".head")[h.b[quartet], " ", h.span[quartet_name(deck, quartet)]],
            h.span(".mine")[
                (small_card(deck, face, viewer.photos) for face in sorted(held[quartet], key=str))
            ],
            h.span(".note")[h.span[note], quartet == tip and h.b[_("Tip")]],
        ]

    return h.div(".board.choosing")[map(tile, held)]


def building(viewer: QuartettViewer, seat: int) -> h.Node:
    """The hand beside the pyramid, whose next place is lit."""
    view = viewer.view
    rows = view.pyramids[seat]
    next_row = next(row for row, size in enumerate(ROW_SIZES) if len(rows[row]) < size)

    def rank(row: int) -> h.Node:
        free = ROW_SIZES[row] - len(rows[row])
        return h.div(".rank")[
            h.i[ROW_NAMES[row]],
            (
                h.button(
                    ".slot",
                    tap("look", f"card {card}"),
                    type="button",
                    data_fly=str(card),
                )[h.span(".card")[small(viewer, card)]]
                for card in rows[row]
            ),
            (
                h.span(class_=["slot free", {"gap": (row, place) == (next_row, 0)}])
                for place in range(free)
            ),
        ]

    def in_hand(card: int) -> h.Node:
        if card not in view.hands[seat]:
            return h.span(".vacant")  # so that the others stay under the finger
        return h.button(
            ".lit",
            tap("move", f"place {view.code(card)}"),
            id=f"hand-{card}",
            type="button",
            data_drag=True,
            data_fly=str(card),
            data_focus=True,
        )[whole(viewer, card)]

    return h.div(".board.building")[
        h.div(class_=f"seat active colour-{viewer.colour(seat)}", data_drop=True)[
            map(rank, range(len(ROW_SIZES)))
        ],
        h.div(".hand")[map(in_hand, sorted(view.hands[seat] + cards_of(rows)))],
    ]
