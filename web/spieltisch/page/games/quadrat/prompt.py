"""What to do now in Goldiges Quadrat."""

import htpy as h

from pygame_core.quadrat.fields import digits, offered
from pygame_core.quadrat.view import Drew, Event, Guessed, Placed, QuadratView

from ...table.controls import main_button
from ...table.viewer import Prompt, Viewer
from ...ui.i18n import _, either
from ...ui.widgets import button


def prompt(viewer: Viewer[QuadratView]) -> Prompt:
    return Prompt(viewer.view.turn, _text(viewer), actions=_actions(viewer))


def _text(viewer: Viewer[QuadratView]) -> str:
    view = viewer.view
    if viewer.showing:
        return _scene_text(viewer.showing[0])
    if view.dice and view.moves == ("pass",):
        return _no_fit(view, view.dice)
    if not viewer.moves:
        return _("is playing …")
    if view.dice:
        fitting = [move[-1] for move in viewer.moves if move != "pass"]
        if view.dice[0] == view.dice[1] and len(fitting) > 1:
            return _("A double! Tap any lit field.")
        return _("Tap the {digits} to place it.").format(digits=either(fitting))
    if viewer.can("guess"):
        return _("Which card is on top? Tap its field.")
    if not viewer.can("draw"):
        return _("Your turn: roll the dice!")
    return _("Draw a card, or roll.") if viewer.can("roll") else _("Your turn: draw a card!")


def _scene_text(event: Event) -> str:
    match event:
        case Guessed() if event.guess == event.digit:
            words = _("Right, it is the {digit}!")
        case Guessed():
            words = _("Not the {guess}: it is the {digit}.")
        case Drew(kept=True):
            words = _("draws the {digit} and keeps it.")
        case Drew():
            words = _("already has the {digit}. It goes under the stack.")
        case Placed(bonus="diagonal"):
            words = _("A clean diagonal!")
        case _:
            words = _("places the {digit}.")
    return words.format(**event._asdict())


def _no_fit(view: QuadratView, pips: tuple[int, int]) -> str:
    offers = either([str(digit) for digit in digits(offered(*pips, view.options.sum_difference))])
    if view.options.variant == "stack":
        return _("Nothing fits: no {digits} in your hand.").format(digits=offers)
    return _("Nothing fits: no {digits} is free.").format(digits=offers)


def _actions(viewer: Viewer[QuadratView]) -> h.Node:
    return [
        viewer.can("pass") and button(_("Pass"), "move", "pass", icon="ban"),
        viewer.can("draw") and main_button(_("Draw"), "move", "draw", icon="layers"),
        viewer.can("roll") and main_button(_("Roll"), "move", "roll", icon="dices"),
    ]
