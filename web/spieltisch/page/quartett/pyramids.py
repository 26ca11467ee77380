"""A player's pyramid, and what a tap on each of its cards does."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_core.quartett.view import FEWEST_CARDS, GOAL, ROW_NAMES, ROW_SIZES, Cards, QuartettView
from pygame_core.state import Move

from ..cards import amount, quartet_name
from ..i18n import _, language, ngettext
from ..pieces import pawn
from ..widgets import icon, tap, unseen
from .cards import Action, QuartettSight, card_name, deck_of, face_of, rolled_value, small
from .piles import collection

_FREE, _GAP = Markup(h.span(".slot.free")), Markup(h.span(".slot.free.gap"))


def _card_tap(sight: QuartettSight, seat: int, card: int) -> Action:
    """The page only looks for the card among the legal moves; it holds no rule."""
    view, code = sight.view, sight.view.code(card)
    look = Action("look", f"card {card}", lit=False)
    if seat != view.actor or code is None or not sight.moves:
        return look
    match sight.pick.split():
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
    return Action("move", move, lit=move in sight.moves)


def _label(sight: QuartettSight, card: int, row: int) -> str:
    view, face = sight.view, face_of(sight, card)
    parts = [_("Row {row}").format(row=ROW_NAMES[row]), card_name(sight, card)]
    if face and (value := rolled_value(sight)) is not None:
        parts.append(amount(deck_of(sight), face, value))
    if card in view.turned:
        parts.append(_("turned"))
    return ", ".join(parts)


def _slot(sight: QuartettSight, seat: int, row: int, card: int, beneath: bool) -> Markup:
    view = sight.view
    return _slot_html(
        card,
        small(sight, card),
        _label(sight, card, row),
        _card_tap(sight, seat, card),
        turned=card in view.turned,
        picked=sight.pick.endswith(f" {card}"),
        secret=view.faces[card] is not None and card not in view.face_up,
        beneath=beneath,
    )


@lru_cache(maxsize=256)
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
) -> Markup:
    return Markup(
        h.button(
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
    )


def _free_slots(sight: QuartettSight, seat: int, row: int, count: int) -> Iterator[Markup]:
    view = sight.view
    mode, _space, picked = sight.pick.partition(" ")
    own = seat == view.actor
    if count and own and mode == "rearrange" and picked:
        move = f"shift {view.code(int(picked))} {ROW_NAMES[row]}"
        if move in sight.moves:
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


def _row(sight: QuartettSight, seat: int, row: int, cards: Cards) -> Markup:
    attack = f"attack {seat} {ROW_NAMES[row]}"
    target = attack in sight.moves
    content = [
        *(_slot(sight, seat, row, card, beneath=target) for card in cards),
        *_free_slots(sight, seat, row, ROW_SIZES[row] - len(cards)),
    ]
    if target:
        label = _("Attack {name}: {cards}").format(
            name=sight.name(seat), cards="; ".join(_label(sight, card, row) for card in cards)
        )
        content.append(_lit_place(".target", attack, label))
    attacked = sight.view.phase == "defend" and sight.view.target == (seat, row)
    return _row_html(seat, ROW_NAMES[row], attacked, Markup().join(content))


@lru_cache(maxsize=64)
def _row_html(seat: int, name: str, attacked: bool, content: Markup) -> Markup:
    row = h.div(id=f"row-{seat}-{name}", class_=["rank", {"attacked": attacked}])
    return Markup(row[h.i(aria_hidden="true")[name], content])


def _lit_place(kind: str, move: Move, label: str) -> Markup:
    return Markup(
        h.button(f"{kind}.lit", tap("move", move), type="button", aria_label=label, data_focus=True)
    )


def pyramid(sight: QuartettSight, seat: int, place: int) -> h.Node:
    view = sight.view
    active = seat == (view.turn if view.phase == "die" else view.actor)
    quartet = view.quartets[seat]
    return h.div(
        id=f"seat-{seat}",
        class_=[
            f"seat place-{place} colour-{sight.colour(seat)}",
            {"active": active, "out": seat in view.out},
        ],
        data_follow=active,
    )[
        _corners(
            language(),
            sight.name(seat),
            sight.colour(seat),
            quartet_name(deck_of(sight), quartet) if quartet else "",
            view.steps[seat],
            None if seat in view.out else view.cards_left(seat),
        ),
        (_row(sight, seat, row, cards) for row, cards in enumerate(_rows(view, seat))),
        collection(sight, seat),
    ]


@lru_cache(maxsize=32)
def _corners(
    _language: str, name: str, colour: int, quartet: str, steps: int, left: int | None
) -> Markup:
    """Cards left decide most games, so they stand as large as the name."""
    label = _("{quartet}: {steps} of 4").format(quartet=quartet, steps=steps)
    progress = h.p(role="img", aria_label=label)[
        h.small[quartet], (h.i(class_={"done": step < steps}) for step in range(GOAL))
    ]
    return Markup(
        h.fragment[
            h.div(".plate")[pawn(colour), h.h2[name], bool(quartet) and progress],
            h.p(".left.few")[h.b[_("Out")]]
            if left is None
            else h.p(class_=["left", {"few": left <= FEWEST_CARDS + 1}])[
                h.b[left], " ", ngettext("card", "cards", left)
            ],
        ]
    )
