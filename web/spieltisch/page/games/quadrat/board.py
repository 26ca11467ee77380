"""The board of Goldiges Quadrat: a square for each player, or one for all."""

from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from pygame_core.quadrat.fields import DIGITS, digits, lines_in, mask
from pygame_core.quadrat.view import Drew, Guessed, Placed, QuadratView

from ...table.viewer import Viewer
from ...ui.i18n import _, listed, ngettext
from ...ui.pieces import card_back, mark, pawn
from ...ui.regions import cached_html, region
from ...ui.widgets import tap, unseen
from .digits import digit_card, digit_ghost, digit_name


class _Field(NamedTuple):
    digit: int
    colour: int | None = None  # of the card on it
    owner: str = ""  # on a shared square
    scoring: bool = False  # part of a clean diagonal or a line
    flight: str = ""  # the key of a card that has just arrived
    source: str = ""

    @property
    def filled(self) -> bool:
        return self.colour is not None


def board(viewer: Viewer[QuadratView]) -> h.Node:
    view = viewer.view
    seats = range(view.players)
    if view.options.own_squares:
        kind = f"board squares seats-{view.players} {view.options.variant}"
        return h.div(class_=kind)[(region(_own_square(viewer, seat)) for seat in seats)]
    return h.div(class_=f"board one-square {view.options.variant}")[
        h.div(".plates")[(_seat(viewer, seat)[_plate(viewer, seat)] for seat in seats)],
        _square(viewer, None),
        view.options.variant == "memory" and _memory_stack(viewer),
    ]


def _seat(viewer: Viewer[QuadratView], seat: int) -> h.Element:
    active = seat == viewer.view.turn and viewer.view.phase != "over"
    return h.div(
        id=f"seat-{seat}",
        class_=f"seat colour-{viewer.colour(seat)}{' active' * active}",
        data_follow=active,
    )


def _plate(viewer: Viewer[QuadratView], seat: int) -> Markup:
    points = sum(viewer.view.points[seat])
    name, view = viewer.name(seat), viewer.view
    turn = view.turns + (view.phase != "over") if view.players == 1 else None
    return _plate_html(name, viewer.colour(seat), points, turn)


@cached_html
def _plate_html(name: str, colour: int, points: int, turn: int | None) -> h.Node:
    """Alone, the aim is few turns, so they are counted."""
    return h.div(".plate")[
        pawn(colour),
        h.h2[name],
        turn and h.span(".turn")[_("Turn {number}").format(number=turn)],
        h.b(".score")[points, " ", unseen(ngettext("point", "points", points))],
    ]


def _own_square(viewer: Viewer[QuadratView], seat: int) -> h.Node:
    view = viewer.view
    return _seat(viewer, seat)[
        _plate(viewer, seat),
        _square(viewer, seat),
        view.options.variant == "stack" and _held(seat, viewer.colour(seat), view.held[seat]),
    ]


@cached_html
def _held(seat: int, colour: int, held: int) -> h.Node:
    label = _("In hand: {digits}").format(digits=listed(list(map(str, digits(held)))))
    return h.div(".held", role="img", aria_label=label if held else _("No card in hand"))[
        (
            h.span(data_fly=f"{seat}-{digit}", data_from="stack")[digit_card(digit, colour)]
            for digit in digits(held)
        )
    ]


def _square(viewer: Viewer[QuadratView], seat: int | None) -> Markup:
    """A seat's own square, or the shared one."""
    view, variant = viewer.view, viewer.view.options.variant
    latest = view.events[-1] if view.events else None
    source = "reveal" if variant == "memory" else "tray"
    fields = {digit: _Field(digit) for digit in DIGITS}
    for owner in range(view.players) if seat is None else [seat]:
        scoring = view.clean[owner]
        if view.points[owner].lines:
            scoring = mask(*(d for line in lines_in(view.placed[owner]) for d in digits(line)))
        for digit in digits(view.placed[owner]):
            new = isinstance(latest, Placed | Guessed) and (latest.seat, latest.digit) == (
                owner,
                digit,
            )
            fields[digit] = _Field(
                digit,
                colour=viewer.colour(owner),
                owner=viewer.name(owner) if seat is None else "",
                scoring=digit in digits(scoring),
                flight=f"{owner}-{digit}" if new else "",
                source=source,
            )
    if not viewer.moves or seat not in (None, view.turn):
        return _resting_square(tuple(fields.values()))
    verb = "guess" if variant == "memory" else "place"
    lit = [digit for digit in DIGITS if f"{verb} {digit}" in viewer.moves]
    kind = "square rolled" if view.dice else "square"
    buttons = (
        _field_button(field, verb, field.digit in lit, lit[:1] == [field.digit])
        for field in fields.values()
    )
    return Markup(h.div(class_=kind, role="group", aria_label=_("Square"))[buttons])


@cached_html
def _resting_square(fields: tuple[_Field, ...]) -> h.Node:
    placed = [f"{f.digit} ({f.owner})" if f.owner else str(f.digit) for f in fields if f.filled]
    label = _("Placed: {digits}").format(digits=listed(placed)) if placed else _("Empty square")
    return h.div(".square", tap("elsewhere"), role="img", aria_label=label)[
        map(_resting_field, fields)
    ]


@cached_html
def _resting_field(field: _Field) -> h.Node:
    return h.span(class_=["field", {"scoring": field.scoring}])[_content(field)]


@cached_html
def _field_button(field: _Field, verb: str, lit: bool, first: bool) -> h.Node:
    """Unlit fields can be tapped too, and the engine then says why not."""
    state = (field.owner or _("placed")) if field.filled else _("free")
    return h.button(
        tap("move", f"{verb} {field.digit}"),
        type="button",
        class_=["field", {"lit": lit, "scoring": field.scoring}],
        aria_label=f"{field.digit}, {digit_name(field.digit)}, {state}",
        aria_disabled=None if lit else "true",
        tabindex=None if lit else -1,
        data_focus=first,
    )[_content(field)]


def _content(field: _Field) -> h.Node:
    if field.colour is None:
        return digit_ghost(field.digit)
    flight = {"data-fly": field.flight, "data-from": field.source} if field.flight else {}
    return h.span(".laid", flight)[
        digit_card(field.digit, field.colour), bool(field.owner) and mark(field.colour)
    ]


def stack(size: int) -> h.Node:
    label = ngettext("Stack: {count} card", "Stack: {count} cards", size).format(count=size)
    return h.span("#stack", class_=["pack", {"empty": not size}], role="img", aria_label=label)[
        bool(size) and card_back(), h.b(".count")[size]
    ]


def shown_card(event: Drew | Guessed, number: int) -> h.Node:
    """The top card, turning over. Each is a new element, so that it turns once."""
    return h.span(id=f"shown-{number}", class_="turning", role="img", aria_label=str(event.digit))[
        digit_card(event.digit)
    ]


def _memory_stack(viewer: Viewer[QuadratView]) -> h.Node:
    """A missed card is drawn during its scene only."""
    guess = viewer.showing[0] if viewer.showing else None
    outcome = guess and ("hit" if guess.guess == guess.digit else "miss")
    return h.div(".memory-stack")[
        stack(viewer.view.stack_size),
        h.span("#reveal", class_=["reveal", outcome])[
            guess and shown_card(guess, len(viewer.view.events))
        ],
    ]
