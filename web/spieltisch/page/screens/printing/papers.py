"""What is printed. Each function gives the content of whole A4 pages."""

import htpy as h

from pygame_core.decks.deck import Card, Deck
from pygame_core.quadrat.fields import DIGITS

from ...ui import credits as made_by
from ...ui.cards import trump_card
from ...ui.host import Photos
from ...ui.i18n import _
from ...ui.names import GAME_NAMES
from ...ui.pieces import digit_card, digit_ghost, mark, pawn

ACROSS, DOWN = 3, 3
COLOURS = 6
PAWNS = 3


def heading(title: h.Node, note: str) -> h.Node:
    return h.div(".paper-head")[h.h2[title], h.p[note]]


def deck_pages(deck: Deck, photos: Photos, backs: bool) -> list[h.Node]:
    """With `backs`, each page of cards is followed by the one for its other side."""
    pages = []
    for first in range(0, len(deck.cards), ACROSS * DOWN):
        cards = deck.cards[first : first + ACROSS * DOWN]
        pages.append(_fronts(deck, cards, photos))
        if backs:
            pages.append(_backs(len(cards)))
    return pages


def _fronts(deck: Deck, cards: tuple[Card, ...], photos: Photos) -> h.Node:
    sources = (made_by.deck_data().get(deck.key), made_by.artwork().get(deck.key))
    credit = [f"{source.work}, {source.licence}" for source in sources if source]
    return [
        h.div(".paper-cards")[(h.div[trump_card(deck, card, photos)] for card in cards)],
        h.p(".paper-foot")[" · ".join([deck.name, *credit])],
    ]


def _backs(count: int) -> h.Node:
    """Rows fill from the right: turning the paper over its long edge mirrors them."""
    back = h.div[h.img(src="pictures/card-back.svg", alt="")]
    return h.div(".paper-cards.paper-backs", dir="rtl")[[back] * count]


def track_page() -> h.Node:
    card = _("Card no. {number}")
    columns = [_("Quartet no."), *(card.format(number=number) for number in range(1, 5))]
    rows = (
        h.div(class_=f"quartet-{quartet}")[h.b[quartet], (h.span[field] for field in "ABCD")]
        for quartet in range(1, 9)
    )
    return [
        heading("Quartettleiste", f"{GAME_NAMES['quartett']} · {made_by.byline('quartett')}"),
        h.div(".paper-track")[h.div[(h.b[column] for column in columns)], rows],
        h.div(".paper-pawns")[
            h.p[_("No pawns at hand? Cut these out.")],
            (h.span[pawn(colour)] for colour in range(PAWNS)),
        ],
    ]


def square_page(colour: int) -> h.Node:
    """One player's square, and their nine cards to cut out."""
    return h.div(class_=f"paper-set colour-{colour}")[
        heading([mark(colour), GAME_NAMES["quadrat"]], made_by.byline("quadrat")),
        h.div(".paper-square")[map(digit_ghost, DIGITS)],
        h.div(".paper-digits")[(h.div[digit_card(d, colour), mark(colour)] for d in DIGITS)],
    ]
