"""What to do now in Battel-Quartett."""

import htpy as h

from pygame_core.quartett.view import ROW_NAMES, ROW_SIZES, A, B, Exchanged, Fought

from ...table.controls import main_button
from ...table.viewer import Prompt
from ...ui.i18n import _, ngettext
from ...ui.widgets import button
from .cards import QuartettViewer, deck_of, value_name
from .track import is_last_round


def prompt(viewer: QuartettViewer) -> Prompt:
    view = viewer.view
    seat = view.actor if view.actor in range(view.players) else view.turn
    match viewer.showing:
        case [Fought(seats=(attacker, defender)), *_aftermath]:
            return Prompt(attacker, _("fights {name}!").format(name=viewer.name(defender)))
        case [Exchanged(), *_aftermath]:
            return Prompt(seat, _("This is your new card."))
    text = _picking(viewer) if viewer.pick else _text(viewer) if viewer.moves else _waiting(viewer)
    return Prompt(seat, text, actions=_actions(viewer))


def _waiting(viewer: QuartettViewer) -> str:
    view = viewer.view
    if view.phase == "collect":
        return _("is choosing a quartet …")
    if view.phase == "place":
        return _("is building a pyramid …")
    forced = len(view.moves) == 1
    if view.phase == "defend":
        return _("answers with the row’s only card.") if forced else _("is answering …")
    return _("is filling the gap …") if view.phase == "refill" else _("is playing …")


def _text(viewer: QuartettViewer) -> str:
    view = viewer.view
    fields = {}
    if view.value is not None:
        name, lower = value_name(viewer, view.value), deck_of(viewer).values[view.value].lower_wins
        fields["value"] = f"{name} ({_('lower wins')})" if lower else name
    if view.gap is not None:
        fields["row"] = ROW_NAMES[view.gap]
    elif view.target:
        fields["row"] = ROW_NAMES[view.target[1]]
    match view.phase:
        case "collect":
            words = _("Which quartet will you collect?")
        case "place" if not view.pyramids[view.turn][A]:
            words = _("Tap or drag a card to the top: it will attack.")
        case "place":
            count = ROW_SIZES[B] - len(view.pyramids[view.turn][B])
            fields["count"] = str(count)
            words = ngettext(
                "One more card for row B. The rest becomes row C.",
                "{count} more cards for row B. The rest becomes row C.",
                count,
            )
        case "special":
            words = _("Joker! Choose a value, or exchange a card.")
        case "attack":
            words = _("{value}: tap the row to attack.")
        case "defend":
            words = _("{value}: which card of row {row} answers?")
        case "refill":
            words = _("Tap a card to fill the gap in row {row}.")
        case _ if is_last_round(view):
            words = _("Last round! Roll the die.")
        case _:
            words = _("Your turn: roll the die!")
    return words.format(**fields)


def _picking(viewer: QuartettViewer) -> str:
    match viewer.pick.split():
        case ["rearrange"]:
            return _("Which card do you want to move?")
        case ["rearrange", _card]:
            return _("Where to? Tap a lit card or place.")
        case ["exchange"]:
            return _("Which card do you give away?")
        case ["exchange", _card]:
            return _("Which card do you take for it?")
    return _("Which card goes to your collection pile?")


def _actions(viewer: QuartettViewer) -> h.Node:
    if viewer.pick:
        return button(_("Cancel"), "pick", icon="x")
    return [
        viewer.can("collect") and button(_("Set up for me"), "arrange", icon="sparkles"),
        viewer.can("place") and button(_("Arrange for me"), "arrange", icon="sparkles"),
        viewer.can("swap") and button(_("Rearrange"), "pick", "rearrange", icon="arrow-left-right"),
        viewer.can("bank") and button(_("Bank"), "pick", "bank", icon="trophy"),
        viewer.can("keep") and button(_("Leave the gap"), "move", "keep", icon="square-dashed"),
        viewer.can("roll") and main_button(_("Roll"), "move", "roll", icon="dices"),
    ]
