"""A step in the replay of Goldiges Quadrat. Missed cards are no secret any more."""

import htpy as h

from pygame_core.quadrat.view import Event, Guessed, QuadratView

from ...quadrat.board import shown_card
from ...quadrat.dock import dock
from ...quadrat.words import tell
from ...table.sight import Sight


def words(sight: Sight[QuadratView], event: Event) -> str:
    return tell(sight._replace(view=sight.view._replace(phase="over")), event)


def tray(sight: Sight[QuadratView]) -> h.Node:
    events = sight.view.events
    if events and isinstance(events[-1], Guessed):
        return shown_card(events[-1], len(events))
    return dock(sight).tray
