"""Trump cards. Pass a deck that is already in the page's language."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pygame_core.decks.deck import Card, Deck

from .host import Photos
from .i18n import _, language


def quartet_name(deck: Deck, quartet: int) -> str:
    return deck.quartets[quartet - 1] or _("Quartet {number}").format(number=quartet)


def amount(deck: Deck, card: Card, value: int) -> str:
    """A card's number with its unit."""
    return " ".join(deck.shown(card, value, language())).strip()


def picture(card: Card, photos: Photos | None = None) -> Markup:
    """Without a picture, or until its photo is loaded, a card shows its initial."""
    is_photo = card.picture.startswith("photo:")
    source = ((photos and photos.url(card.picture)) or "") if is_photo else card.picture
    return _picture(source, card.name)


@lru_cache(maxsize=128)
def _picture(source: str, name: str) -> Markup:
    if source.startswith("element:"):
        return Markup(h.span(".art.element")[h.span[source.removeprefix("element:")]])
    if not source:
        # One letter only: two would spell words, and some of those are unwelcome in German.
        return Markup(h.span(".art.initials", aria_hidden="true")[h.span[name[:1]]])
    kind = source.split("/")[1] if source.startswith("pictures/") else "photo"
    return Markup(h.span(class_=f"art {kind}")[h.img(src=source, alt="")])


def trump_card(
    deck: Deck, card: Card, photos: Photos | None = None, *, lit: int | None = None
) -> Markup:
    """A whole card, as wide as its parent, with the value `lit` lit."""
    return _trump_card(deck, card, picture(card, photos), lit, language())


@lru_cache(maxsize=64)
def _trump_card(deck: Deck, card: Card, art: Markup, lit: int | None, code: str) -> Markup:
    def line(index: int) -> h.Node:
        number, unit = deck.shown(card, index, code)
        value = deck.values[index]
        return h.span(class_=["value", {"lit": index == lit}])[
            h.i[index + 1],
            h.span[value.name],
            value.lower_wins and h.em(role="img", aria_label=_("lower wins"))["↓"],
            h.b[number, unit and h.small[f" {unit}"]],
        ]

    return Markup(
        h.span(class_=f"trump quartet-{card.code[0]}")[
            h.span(".face")[
                h.span(".head")[h.b[card.code], h.span[quartet_name(deck, int(card.code[0]))]],
                art,
                h.span(class_=["name", {"long": len(card.name) > 20}])[card.name],
                h.span(".values")[map(line, range(len(deck.values)))],
            ]
        ]
    )


def small_card(deck: Deck, card: Card, photos: Photos | None, lit: int | None = None) -> Markup:
    """A card on the table: code, picture, and the rolled value or else the name."""
    foot, unit = (card.name, "") if lit is None else deck.shown(card, lit, language())
    return _small_card(card.code, picture(card, photos), foot, unit, lit is not None)


@lru_cache(maxsize=256)
def _small_card(code: str, art: Markup, foot: str, unit: str, lit: bool) -> Markup:
    kind = {"foot": True, "lit": lit, "long": len(foot) > 6, "longer": len(foot) > 9}
    return Markup(
        h.span(class_=f"small-card quartet-{code[0]}")[
            h.b[code], art, h.span(class_=kind)[foot, unit and [" ", h.small[unit]]]
        ]
    )
