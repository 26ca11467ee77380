"""The track (Quartettleiste): a row for each quartet, and the pawns on it."""

import htpy as h
from markupsafe import Markup

from pygame_core.quartett.view import GOAL

from ...ui.i18n import _
from ...ui.pieces import pawn
from ...ui.regions import cached_html, region
from .cards import QuartettViewer


def track(viewer: QuartettViewer) -> Markup:
    view = viewer.view
    pawns = tuple(
        (view.quartets[seat], view.steps[seat], viewer.colour(seat))
        for seat in range(view.players)
        if view.quartets[seat]
    )
    return _track(pawns)


@cached_html
def _track(pawns: tuple[tuple[int, int, int], ...]) -> h.Node:
    """A screen reader gets each pawn's place from its player's plate instead."""
    standing = {quartet: (steps, colour) for quartet, steps, colour in pawns}

    def row(quartet: int) -> h.Node:
        steps, colour = standing.get(quartet, (-1, None))
        owner = "" if colour is None else f" taken colour-{colour}"
        return h.div(class_=f"quartet-{quartet}{owner}")[
            (
                h.span(class_={"passed": 0 < step <= steps})[
                    step == 0 and quartet,
                    step == steps
                    and colour is not None
                    and h.span(".standing", data_fly=f"pawn-{colour}")[pawn(colour)],
                ]
                for step in range(GOAL + 1)
            )
        ]

    return region(
        h.div("#track.track", role="img", aria_label=_("The track"))[
            h.div(".heads")[h.span, (h.span[letter] for letter in "ABCD")], map(row, range(1, 9))
        ]
    )
