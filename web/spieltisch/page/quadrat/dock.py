"""What to do now in Goldiges Quadrat."""

import htpy as h

from pygame_core.quadrat.fields import digits, offered
from pygame_core.quadrat.view import Drew, QuadratView, Rolled

from ..i18n import _, either
from ..table.furniture import dice, main_button
from ..table.sight import Dock, Sight
from ..widgets import button, tap
from .board import shown_card, stack


def dock(sight: Sight[QuadratView]) -> Dock:
    return Dock(sight.view.turn, _prompt(sight), _tray(sight), _actions(sight))


def _prompt(sight: Sight[QuadratView]) -> str:
    view = sight.view
    if sight.showing:
        event = sight.showing[0]
        if event.guess == event.digit:
            return _("Right, it is the {digit}!").format(digit=event.digit)
        return _("Not the {guess}: it is the {digit}.").format(guess=event.guess, digit=event.digit)
    if view.dice and view.moves == ("pass",):
        return _no_fit(view, view.dice)
    if not sight.moves:
        return _("is playing …")
    if view.dice:
        fitting = [move[-1] for move in sight.moves if move != "pass"]
        if view.dice[0] == view.dice[1] and len(fitting) > 1:
            return _("A double! Tap any lit field.")
        return _("Tap the {digits} to place it.").format(digits=either(fitting))
    if sight.can("guess"):
        return _("Which card is on top? Tap its field.")
    if not sight.can("draw"):
        return _("Your turn: roll the dice!")
    return _("Draw a card, or roll.") if sight.can("roll") else _("Your turn: draw a card!")


def _no_fit(view: QuadratView, pips: tuple[int, int]) -> str:
    offers = either([str(digit) for digit in digits(offered(*pips, view.options.sum_difference))])
    if view.options.variant == "stack":
        return _("Nothing fits: no {digits} in your hand.").format(digits=offers)
    return _("Nothing fits: no {digits} is free.").format(digits=offers)


def _tray(sight: Sight[QuadratView]) -> h.Node:
    view = sight.view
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
            shown = dice(sight, pips, number, in_play=view.dice is not None)
        case number, Drew() as drew:
            shown = shown_card(drew, number)
        case _:
            shown = dice(sight, (5, 2), None, in_play=False)
    if view.options.variant != "stack":
        return shown
    return [h.span(tap("move", "draw") if sight.can("draw") else {})[stack(view.stack_size)], shown]


def _actions(sight: Sight[QuadratView]) -> h.Node:
    return [
        sight.can("pass") and button(_("Pass"), "move", "pass"),
        sight.can("draw") and main_button(_("Draw"), "move", "draw", icon="layers"),
        sight.can("roll") and main_button(_("Roll"), "move", "roll", icon="dices"),
    ]
