"""A view's cards as the page names and draws them. A face-down card is nothing but its id."""

from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from pygame_core.decks.deck import Card, Deck
from pygame_core.quartett.view import QuartettView, quartet_of

from ...table.viewer import Viewer
from ...ui.cards import small_card, trump_card
from ...ui.i18n import _, language
from ...ui.pieces import card_back, mark

QuartettViewer = Viewer[QuartettView]


class Action(NamedTuple):
    """What a tap on a card or a pile does."""

    name: str
    arg: str
    lit: bool = True


def deck_of(viewer: QuartettViewer) -> Deck:
    return viewer.view.deck.in_language(language())


def face_of(viewer: QuartettViewer, card: int) -> Card | None:
    face = viewer.view.faces[card]
    return None if face is None else deck_of(viewer).cards[face]


def card_name(viewer: QuartettViewer, card: int) -> str:
    face = face_of(viewer, card)
    return f"{face.name} ({face.code})" if face else _("a hidden card")


def value_name(viewer: QuartettViewer, value: int) -> str:
    return deck_of(viewer).values[value].name


def collector(viewer: QuartettViewer, card: int) -> int | None:
    """The seat that collects this card's quartet, as far as the viewer can tell."""
    face, quartets = viewer.view.faces[card], viewer.view.quartets
    if face is None or quartet_of(face) not in quartets:
        return None
    return quartets.index(quartet_of(face))


def rolled_value(viewer: QuartettViewer) -> int | None:
    """The value to light, until its fight is over."""
    return viewer.view.value if viewer.view.phase in ("attack", "defend") else None


def small(viewer: QuartettViewer, card: int) -> Markup:
    face = face_of(viewer, card)
    if face is None:
        return card_back()
    seat = collector(viewer, card)
    shown = small_card(deck_of(viewer), face, viewer.photos, rolled_value(viewer))
    return shown if seat is None else shown + mark(viewer.colour(seat))


def whole(viewer: QuartettViewer, card: int, lit: int | None = None) -> h.Node:
    face = face_of(viewer, card)
    if face is None:
        return h.span(".trump.face-down", role="img", aria_label=_("a hidden card"))[card_back()]
    return trump_card(deck_of(viewer), face, viewer.photos, lit=lit)
