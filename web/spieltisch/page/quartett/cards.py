"""A view's cards as the page names and draws them. A face-down card is nothing but its id."""

from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from pygame_core.decks.deck import Card, Deck
from pygame_core.quartett.view import QuartettView, quartet_of

from ..cards import small_card, trump_card
from ..i18n import _, language
from ..pieces import card_back, mark
from ..table.sight import Sight

QuartettSight = Sight[QuartettView]


class Action(NamedTuple):
    """What a tap on a card or a pile does."""

    name: str
    arg: str
    lit: bool = True


def deck_of(sight: QuartettSight) -> Deck:
    return sight.view.deck.in_language(language())


def face_of(sight: QuartettSight, card: int) -> Card | None:
    face = sight.view.faces[card]
    return None if face is None else deck_of(sight).cards[face]


def card_name(sight: QuartettSight, card: int) -> str:
    face = face_of(sight, card)
    return f"{face.name} ({face.code})" if face else _("a hidden card")


def value_name(sight: QuartettSight, value: int) -> str:
    return deck_of(sight).values[value].name


def collector(sight: QuartettSight, card: int) -> int | None:
    """The seat that collects this card's quartet, as far as the viewer can tell."""
    face, quartets = sight.view.faces[card], sight.view.quartets
    if face is None or quartet_of(face) not in quartets:
        return None
    return quartets.index(quartet_of(face))


def rolled_value(sight: QuartettSight) -> int | None:
    """The value to light, until its fight is over."""
    return sight.view.value if sight.view.phase in ("attack", "defend") else None


def small(sight: QuartettSight, card: int) -> Markup:
    face = face_of(sight, card)
    if face is None:
        return card_back()
    seat = collector(sight, card)
    shown = small_card(deck_of(sight), face, sight.photos, rolled_value(sight))
    return shown if seat is None else shown + mark(sight.colour(seat))


def whole(sight: QuartettSight, card: int, lit: int | None = None) -> h.Node:
    face = face_of(sight, card)
    if face is None:
        return h.span(".trump.face-down", role="img", aria_label=_("a hidden card"))[card_back()]
    return trump_card(deck_of(sight), face, sight.photos, lit=lit)
