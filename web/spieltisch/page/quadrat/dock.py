"""What to do now in Goldiges Quadrat."""

import htpy as h

from pygame_core.quadrat.fields import digits, offered
from pygame_core.quadrat.view import Drew, QuadratView, Rolled

from ..i18n import _, either
from ..pieces import die
from ..table.furniture import main_button, thrown
from ..table.sight import Dock, Sight
from ..widgets import button
from .board import shown_card, stack


def dock(sight: Sight[QuadratView]) -> Dock:
    return Dock(sight.view.turn, _prompt(sight), _tray(sight.view), _actions(sight))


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


def _no_fit(view: QuadratView, dice: tuple[int, int]) -> str:
    offers = either([str(digit) for digit in digits(offered(*dice, view.options.sum_difference))])
    if view.options.variant == "stack":
        return _("Nothing fits: no {digits} in your hand.").format(digits=offers)
    return _("Nothing fits: no {digits} is free.").format(digits=offers)


def _tray(view: QuadratView) -> h.Node:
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
        case number, Rolled(dice=dice):
            shown = thrown(dice, number, spent=view.dice is None)
        case number, Drew() as drew:
            shown = shown_card(drew, number)
        case _:
            shown = h.span(".spent")[die(5), die(2)]
    return [view.options.variant == "stack" and stack(view.stack_size), shown]


def _actions(sight: Sight[QuadratView]) -> h.Node:
    return [
        sight.can("pass") and button(_("Pass"), "move", "pass"),
        sight.can("draw") and main_button(_("Draw"), "move", "draw", icon="layers"),
        sight.can("roll") and main_button(_("Roll"), "move", "roll", icon="dices"),
    ]
