"""A move of Goldiges Quadrat, in words and as a picture."""

import htpy as h

from pygame_core.quadrat.view import QuadratView
from pygame_core.state import Move

from ...i18n import _
from ...names import digit_name
from ...pieces import card_back, die, digit_card
from ...table.sight import Sight
from ...widgets import icon


def words(_sight: Sight[QuadratView], move: Move) -> str:
    match move.split():
        case [verb, digit]:
            text = (
                _("Place the {digit} ({picture})")
                if verb == "place"
                else _("Guess the {digit} ({picture})")
            )
            return text.format(digit=digit, picture=digit_name(int(digit)))
        case _:
            return {"roll": _("Roll the dice"), "draw": _("Draw a card"), "pass": _("Pass")}[move]


def picture(sight: Sight[QuadratView], move: Move) -> h.Node:
    match move.split():
        case [_verb, digit]:
            return digit_card(int(digit), sight.colour(sight.view.turn))
        case ["roll"]:
            return [die(5), die(2)]
        case ["draw"]:
            return h.span(".pack")[card_back()]
    return icon("skip-forward")
