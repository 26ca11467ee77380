"""What to do now in Goldiges Quadrat."""

import htpy as h

from pygame_core.quadrat.fields import digits, offered
from pygame_core.quadrat.view import Drew, QuadratView, Rolled

from ...table.controls import dice, main_button
from ...table.viewer import Prompt, Viewer
from ...ui.i18n import _, either
from ...ui.widgets import button, tap
from .board import shown_card, stack


def prompt(viewer: Viewer[QuadratView]) -> Prompt:
    return Prompt(viewer.view.turn, _text(viewer), _tray(viewer), _actions(viewer))


def _text(viewer: Viewer[QuadratView]) -> str:
    view = viewer.view
    if viewer.showing:
        event = viewer.showing[0]
        if event.guess == event.digit:
            return _("Right, it is the {digit}!").format(digit=event.digit)
        return _("Not the {guess}: it is the {digit}.").format(guess=event.guess, digit=event.digit)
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


def _no_fit(view: QuadratView, pips: tuple[int, int]) -> str:
    offers = either([str(digit) for digit in digits(offered(*pips, view.options.sum_difference))])
    if view.options.variant == "stack":
        return _("Nothing fits: no {digits} in your hand.").format(digits=offers)
    return _("Nothing fits: no {digits} is free.").format(digits=offers)


def _tray(viewer: Viewer[QuadratView]) -> h.Node:
    view = viewer.view
    if view.options.variant == "memory":
        return None
    latest = next(
        (
            (number, event)
            for number in reversed(range(len(view.events)))
            if isinstance(event := view.events[number], Rolled | Drew)
        ),
        None,
    )
    shown: h.Node
    match latest:
        case number, Rolled(dice=pips):
            shown = dice(viewer, pips, number, in_play=view.dice is not None)
        case number, Drew() as drew:
            shown = shown_card(drew, number)
        case _:
            shown = dice(viewer, (5, 2), None, in_play=False)
    if view.options.variant != "stack":
        return shown
    return [
        h.span(tap("move", "draw") if viewer.can("draw") else {})[stack(view.stack_size)],
        shown,
    ]


def _actions(viewer: Viewer[QuadratView]) -> h.Node:
    return [
        viewer.can("pass") and button(_("Pass"), "move", "pass"),
        viewer.can("draw") and main_button(_("Draw"), "move", "draw", icon="layers"),
        viewer.can("roll") and main_button(_("Roll"), "move", "roll", icon="dices"),
    ]
