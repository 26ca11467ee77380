"""A step in the replay of Battel-Quartett. It names the cards that the table keeps quiet about."""

import htpy as h

from pygame_core.quartett import view as seen
from pygame_core.quartett.view import ROW_NAMES

from ...i18n import _
from ...quartett.cards import QuartettSight, card_name
from ...quartett.dock import dock
from ...quartett.words import tell


def words(sight: QuartettSight, event: seen.Event) -> str:
    match event:
        case seen.Built() | seen.Shifted() | seen.Refilled() if event.card is not None:
            text = _("{name} puts {card} in row {row}.")
            fields = {"card": card_name(sight, event.card), "row": ROW_NAMES[event.row]}
        case seen.Swapped(cards=(card, other)):
            text = _("{name} swaps {card} and {other}.")
            fields = {"card": card_name(sight, card), "other": card_name(sight, other)}
        case seen.Exchanged(from_pile=True):
            return tell(sight, event._replace(from_pile=False))
        case _:
            return tell(sight, event)
    return text.format(name=sight.name(event.seat), **fields)


def tray(sight: QuartettSight) -> h.Node:
    return dock(sight).tray
