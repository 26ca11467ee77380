"""What the guided game of Goldiges Quadrat explains, the most pressing first."""

from collections.abc import Iterator

from pygame_core.quadrat.view import Placed, QuadratView

from ...table.viewer import Viewer
from ...ui.i18n import _


def lessons(viewer: Viewer[QuadratView]) -> Iterator[tuple[str, str]]:
    view = viewer.view
    latest = view.events[-1] if view.events else None
    most = max(placed.bit_count() for placed in view.placed)
    if latest is None:
        yield (
            "aim",
            _(
                "Fill your square with the nine golden digits before the computer does. Start"
                " by rolling the dice."
            ),
        )
    if view.dice and view.dice[0] == view.dice[1]:
        yield (
            "double",
            _(
                "Two equal dice are a double: any free field may be chosen. It is the only "
                "way to 7, 8 and 9, so take those first!"
            ),
        )
    if viewer.moves == ("pass",):
        yield (
            "pass",
            _("If no card fits, the turn is lost. That happens more often as the square fills up."),
        )
    if viewer.can("place"):
        yield (
            "place",
            _(
                "Each die offers its number. Tap one of the lit fields, and its card is "
                "placed. One card a turn."
            ),
        )
    if isinstance(latest, Placed) and latest.bonus:
        yield (
            "clean",
            _(
                "A clean diagonal! It was finished while 2, 4, 6 and 8 were empty, so its "
                "three cards count 5 points."
            ),
        )
    if isinstance(latest, Placed):
        yield (
            "points",
            _(
                "Every card is a point, shown beside the name. Tapped the wrong field? Undo "
                "works until the next roll."
            ),
        )
    if viewer.can("roll") and most >= 1:
        yield (
            "diagonal",
            _(
                "For the bold: finish 1-5-9 or 3-5-7 before you place 2, 4, 6 or 8, and you "
                "get extra points."
            ),
        )
    if view.phase == "turn" and most >= 7:
        yield (
            "end",
            _(
                "The game ends as soon as a square is full. That counts 10 points, and the "
                "most points win."
            ),
        )
