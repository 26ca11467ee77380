"""What stands around every board: the bar above it and the dock below."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import htpy as h
from markupsafe import Markup

from ..ui.i18n import _
from ..ui.pieces import dice_label, die, pawn
from ..ui.widgets import button, icon, icon_button, tap, unseen
from .viewer import Dock, Viewer


@lru_cache(maxsize=16)
def bar(
    _language: str,
    title: str,
    subtitle: str,
    rules: str,
    *,
    undo: bool,
    hint: bool | None,
    zoom: bool | None,
    sound: bool,
) -> Markup:
    """None leaves a tool out. One that cannot be used now stays, so that a tap can say why."""

    def dimmed(usable: bool) -> dict[str, Any]:
        return {"aria_disabled": None if usable else "true"}

    return Markup(
        h.header(".table-bar")[
            h.a(".button.round", href="#/", aria_label=_("To the start page"))[icon("house")],
            h.h1(tabindex=-1)[title, subtitle and h.small[subtitle]],
            button(_("Undo"), "undo", icon="undo-2", id="undo", **dimmed(undo)),
            hint is not None and button(_("Hint"), "hint", icon="lightbulb", **dimmed(hint)),
            zoom is not None
            and icon_button("zoom-in", _("Enlarge a card"), "zoom", aria_pressed=str(zoom).lower()),
            h.span(".roomy")[
                icon_button("scroll-text", _("History"), "open", "history"),
                icon_button(
                    "volume-2" if sound else "volume-x",
                    _("Turn sound off") if sound else _("Turn sound on"),
                    "mute",
                ),
            ],
            h.a(".button.round", href=rules, aria_label=_("Rules"))[icon("book-open")],
            icon_button("pause", _("Pause and menu"), "open", "menu"),
        ]
    )


def dock_html(viewer: Viewer[Any], dock: Dock, news: str, refused: bool, rolled: bool) -> h.Node:
    seat = dock.seat
    colour = "" if seat is None else f"colour-{viewer.colour(seat)}"
    return h.section(
        "#dock", class_=["dock", colour, {"just-rolled": rolled}], aria_label=_("Whose turn")
    )[
        seat is not None and pawn(viewer.colour(seat)),
        h.div(".words")[
            h.p("#news", class_={"refused": refused})[news],
            h.p("#prompt", tabindex=-1)[
                seat is not None and [h.b(".who")[viewer.name(seat)], " "], dock.prompt
            ],
        ],
        h.div("#tray.tray")[dock.tray],
        h.div("#actions.actions")[dock.actions],
    ]


def main_button(label: str, name: str, arg: str = "", **more: Any) -> h.Element:
    """The one thing to do now."""
    return button(label, name, arg, kind="primary", id=f"do-{name}-{arg}", data_focus=True, **more)


def dice(viewer: Viewer[Any], pips: Sequence[int], event: int | None, in_play: bool) -> h.Node:
    """The dice in the tray, as the view's event of this number left them, if any has.

    Each roll is a new element, so that it tumbles once. Children tap the dice, not the button.
    """
    can_roll = viewer.can("roll") and not viewer.pick
    rolled = {"id": f"roll-{event}", "role": "img", "aria-label": dice_label(*pips)}
    return h.span(
        tap("move", "roll") if can_roll else {},
        {} if event is None else rolled,
        class_={"tumbling": event is not None, "spent": not (in_play or can_roll)},
    )[map(die, pips)]


def hurry_buttons(fast: bool) -> h.Node:
    return [
        icon_button("fast-forward", _("Faster"), "faster", aria_pressed=str(fast).lower()),
        button(_("Skip"), "skip", icon="skip-forward", id="skip"),
    ]


def real_dice(dock: Dock, entered: list[int], count: int) -> Dock:
    """The dock in which the players tap in what they have thrown."""
    tray = h.span(role="status")[
        map(die, entered),
        [h.span(".no-die")["?"]] * (count - len(entered)),
        len(entered) == count and unseen(dice_label(*entered)),
    ]
    faces = h.span(".faces")[
        (
            h.button(tap("pips", pips), type="button", aria_label=str(pips), data_focus=pips == 1)[
                die(pips)
            ]
            for pips in range(1, 7)
        )
    ]
    confirm = button(
        _("That’s right"), "confirm", kind="primary", icon="check", disabled=len(entered) < count
    )
    return Dock(dock.seat, _("Throw for real, then tap in the result."), tray, [faces, confirm])
