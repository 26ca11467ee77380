"""A player's pyramid, and what a tap on each of its cards does."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from pygame_core.quartett.view import FEWEST_CARDS, GOAL, ROW_NAMES, ROW_SIZES, Cards, QuartettView
from pygame_core.state import Move

from ...ui.cards import amount, quartet_name
from ...ui.i18n import _, ngettext
from ...ui.pieces import pawn
from ...ui.regions import cached_html, region
from ...ui.widgets import icon, tap, unseen
from .cards import Action, QuartettViewer, card_name, deck_of, face_of, rolled_value, small
from .piles import collection

_FREE, _GAP = Markup(h.span(".slot.free")), Markup(h.span(".slot.free.gap"))


def _card_tap(viewer: QuartettViewer, seat: int, card: int) -> Action:
    """The page only looks for the card among the legal moves; it holds no rule."""
    view, code = viewer.view, viewer.view.code(card)
    look = Action("look", f"card {card}", lit=False)
    if seat != view.actor or code is None or not viewer.moves:
        return look
    match viewer.pick.split():
        case ["rearrange" | "exchange" as mode]:
            return Action("pick", f"{mode} {card}")
        case ["rearrange" | "exchange" as mode, picked] if int(picked) == card:
            return Action("pick", mode, lit=False)
        case ["rearrange", picked]:
            move = " ".join(["swap", *sorted([code, view.code(int(picked)) or ""])])
        case ["exchange", _]:
            return Action("pick", f"exchange {card}", lit=False)
        case ["bank"]:
            move = f"bank {code}"
        case _ if view.phase in ("defend", "refill"):
            move = f"{view.phase} {code}"
        case _:
            return look
    return Action("move", move, lit=move in viewer.moves)


def _label(viewer: QuartettViewer, card: int, row: int) -> str:
    view, face = viewer.view, face_of(viewer, card)
    parts = [_("Row {row}").format(row=ROW_NAMES[row]), card_name(viewer, card)]
    if face and (value := rolled_value(viewer)) is not None:
        parts.append(amount(deck_of(viewer), face, value))
    if card in view.turned:
        parts.append(_("turned"))
    return ", ".join(parts)


def _slot(viewer: QuartettViewer, seat: int, row: int, card: int, beneath: bool) -> Markup:
    view = viewer.view
    return _slot_html(
        card,
        small(viewer, card),
        _label(viewer, card, row),
        _card_tap(viewer, seat, card),
        turned=card in view.turned,
        picked=viewer.pick.endswith(f" {card}"),
        secret=view.faces[card] is not None and card not in view.face_up,
        beneath=beneath,
    )


@cached_html
def _slot_html(
    card: int,
    face: Markup,
    label: str,
    action: Action,
    *,
    turned: bool,
    picked: bool,
    secret: bool,
    beneath: bool,
) -> h.Node:
    return h.button(
        tap(action.name, action.arg),
        id=f"card-{card}",
        type="button",
        class_=["slot", {"lit": action.lit, "picked": picked}],
        inert=beneath,
        data_focus=action.lit,
        data_fly=str(card),
        data_from="exchange-pile",
    )[
        unseen(label),
        h.span(class_=["card", {"turned": turned}], aria_hidden="true")[
            face, secret and icon("eye-off")
        ],
    ]


def _free_slots(viewer: QuartettViewer, seat: int, row: int, count: int) -> Iterator[Markup]:
    view = viewer.view
    mode, _space, picked = viewer.pick.partition(" ")
    own = seat == view.actor
    if count and own and mode == "rearrange" and picked:
        move = f"shift {view.code(int(picked))} {ROW_NAMES[row]}"
        if move in viewer.moves:
            label = _("Move to row {row}").format(row=ROW_NAMES[row])
            yield _lit_place(".slot.free", move, label)
            count -= 1
    if count and own and view.gap == row:
        yield _GAP
        count -= 1
    yield from [_FREE] * count


def _rows(view: QuartettView, seat: int) -> Iterator[Cards]:
    """Until the pyramid is built, the hand lies in its free places."""
    hand = view.hands[seat]
    for cards, size in zip(view.pyramids[seat], ROW_SIZES, strict=True):
        room = size - len(cards)
        yield cards + hand[:room]
        hand = hand[room:]


def _row(viewer: QuartettViewer, seat: int, row: int, cards: Cards) -> Markup:
    attack = f"attack {seat} {ROW_NAMES[row]}"
    target = attack in viewer.moves
    content = [
        *(_slot(viewer, seat, row, card, beneath=target) for card in cards),
        *_free_slots(viewer, seat, row, ROW_SIZES[row] - len(cards)),
    ]
    if target:
        label = _("Attack {name}: {cards}").format(
            name=viewer.name(seat), cards="; ".join(_label(viewer, card, row) for card in cards)
        )
        content.append(_lit_place(".target", attack, label))
    attacked = viewer.view.phase == "defend" and viewer.view.target == (seat, row)
    return _row_html(seat, ROW_NAMES[row], attacked, Markup().join(content))


@cached_html
def _row_html(seat: int, name: str, attacked: bool, content: Markup) -> h.Node:
    row = h.div(id=f"row-{seat}-{name}", class_=["rank", {"attacked": attacked}])
    return region(row[h.i(aria_hidden="true")[name], content])


def _lit_place(kind: str, move: Move, label: str) -> Markup:
    return Markup(
        h.button(f"{kind}.lit", tap("move", move), type="button", aria_label=label, data_focus=True)
    )


def pyramid(viewer: QuartettViewer, seat: int, place: int) -> h.Node:
    view = viewer.view
    active = seat == (view.turn if view.phase == "die" else view.actor)
    quartet = view.quartets[seat]
    return h.div(
        id=f"seat-{seat}",
        class_=[
            f"seat place-{place} colour-{viewer.colour(seat)}",
            {"active": active, "out": seat in view.out},
        ],
        data_follow=active,
    )[
        _corners(
            viewer.name(seat),
            viewer.colour(seat),
            quartet_name(deck_of(viewer), quartet) if quartet else "",
            view.steps[seat],
            None if seat in view.out else view.cards_left(seat),
        ),
        (_row(viewer, seat, row, cards) for row, cards in enumerate(_rows(view, seat))),
        collection(viewer, seat),
    ]


@cached_html
def _corners(name: str, colour: int, quartet: str, steps: int, left: int | None) -> h.Node:
    """Cards left decide most games, so they stand as large as the name."""
    label = _("{quartet}: {steps} of 4").format(quartet=quartet, steps=steps)
    progress = h.p(role="img", aria_label=label)[
        h.small[quartet], (h.i(class_={"done": step < steps}) for step in range(GOAL))
    ]
    return h.fragment[
        h.div(".plate")[pawn(colour), h.h2[name], bool(quartet) and progress],
        h.p(".left.few")[h.b[_("Out")]]
        if left is None
        else h.p(class_=["left", {"few": left <= FEWEST_CARDS + 1}])[
            h.b[left], " ", ngettext("card", "cards", left)
        ],
    ]
