"""The print screens: a list of what there is, and a preview of each that prints as it looks."""

import htpy as h

from pygame_core.decks.builtin import builtin_deck
from pygame_core.decks.deck import KEYS, Deck

from ...screen import Context, NotFound, Screen
from ...ui.cards import picture
from ...ui.i18n import LANGUAGES, _, language
from ...ui.names import GAME_NAMES
from ...ui.pieces import digit_card, pawn
from ...ui.widgets import button, choice, icon, page, switch
from . import papers
from .rule_page import rule_page


def _decks(app: Context) -> dict[str, Deck]:
    """Every deck, by the name that it has in a route."""
    decks = {key: builtin_deck(key) for key in KEYS} | app.store.decks()
    return {key: deck.in_language(language()) for key, deck in decks.items()}


class Printables(Screen):
    def title(self) -> str:
        return _("Print")

    def enter(self) -> None:
        covers = [deck.cards[0].picture for deck in self.app.store.decks().values()]
        if photos := [cover for cover in covers if cover.startswith("photo:")]:
            self.app.spawn(self.app.host.photos.load(photos))

    def render(self) -> h.Node:
        rules = (icon("book-open"), _("Rules"), _("All on one page"))
        cards = _("32 cards to cut out")
        decks = [
            _entry(f"deck/{key}", picture(deck.cards[0], self.app.host.photos), deck.name, cards)
            for key, deck in _decks(self.app).items()
        ]
        squares = _entry(
            "squares", digit_card(5, 1), _squares_title(), _("One page for each player")
        )
        track = _entry("track", pawn(0), "Quartettleiste", _("The track for the pawns"))
        return page(
            self.title(),
            h.p(".muted")[
                _("For playing at a real table. All you need besides is scissors and dice.")
            ],
            _group("quadrat", squares, _entry("rules/quadrat", *rules)),
            _group("quartett", track, _entry("rules/quartett", *rules), decks),
        )


def _squares_title() -> str:
    return _("Squares and picture cards")


def _group(game: str, *entries: h.Node) -> h.Node:
    return h.section(".stack")[h.h2[GAME_NAMES[game]], h.ul(".print-list")[entries]]


def _entry(route: str, symbol: h.Node, name: str, about: str) -> h.Node:
    return h.li[
        h.a(href=f"#/print/{route}")[
            h.span(".print-symbol", aria_hidden="true")[symbol],
            h.span[h.strong[name], h.small[about]],
            icon("chevron-right"),
        ]
    ]


class Preview(Screen):
    """Shows its pages small. The print styles hide all else, and give them their true size."""

    ready = True

    def pages(self) -> list[h.Node]:
        raise NotImplementedError

    def options(self) -> h.Node:
        return None

    def render(self) -> h.Node:
        pages = self.pages()
        label = _("Page {number} of {count}")
        return page(
            self.title(),
            h.div(".panel.print-options")[
                self.options(),
                h.p(".muted")[
                    _("Print on A4 at 100%, without headers and footers. Thick paper lasts longer.")
                ],
                button(
                    _("Print"), "print", kind="primary", icon="printer", disabled=not self.ready
                ),
            ],
            h.div(".papers")[
                (
                    h.div(role="img", aria_label=label.format(number=number, count=len(pages)))[
                        h.div(".paper")[content]
                    ]
                    for number, content in enumerate(pages, 1)
                )
            ],
            back="#/print",
        )

    def on_print(self, _arg: str) -> None:
        self.app.host.print_page()


class DeckPreview(Preview):
    def __init__(self, app: Context, key: str) -> None:
        super().__init__(app)
        deck = builtin_deck(key) if key in KEYS else app.store.decks().get(key)
        if deck is None:
            raise NotFound(key)
        self.deck, self.backs, self.ready = deck, True, not deck.photos

    def title(self) -> str:
        return self.deck.in_language(language()).name

    def enter(self) -> None:
        if not self.ready:
            self.app.spawn(self._load_photos())

    async def _load_photos(self) -> None:
        await self.app.host.photos.load(self.deck.photos)
        self.ready = True

    def options(self) -> h.Node:
        about = _("Print on both sides, flipped on the long edge.")
        return switch(_("With backs"), "backs", self.backs, about=about)

    def on_backs(self, _arg: str, on: str) -> None:
        self.backs = bool(on)

    def pages(self) -> list[h.Node]:
        deck = self.deck.in_language(language())
        return papers.deck_pages(deck, self.app.host.photos, self.backs)


class TrackPreview(Preview):
    def title(self) -> str:
        return "Quartettleiste"

    def pages(self) -> list[h.Node]:
        return [papers.track_page()]


class SquaresPreview(Preview):
    players = papers.COLOURS

    def title(self) -> str:
        return _squares_title()

    def options(self) -> h.Node:
        counts = {str(count): str(count) for count in range(1, papers.COLOURS + 1)}
        return choice(_("For how many players?"), "players", counts, str(self.players))

    def on_players(self, _arg: str, count: str) -> None:
        self.players = int(count)

    def pages(self) -> list[h.Node]:
        return [papers.square_page(colour) for colour in range(self.players)]


class RulesPreview(Preview):
    def __init__(self, app: Context, game: str) -> None:
        super().__init__(app)
        if game not in GAME_NAMES:
            raise NotFound(game)
        self.game = game

    def title(self) -> str:
        return _("Rules: {game}").format(game=GAME_NAMES[self.game])

    def options(self) -> h.Node:
        return choice(_("Language"), "language", LANGUAGES, language())

    def pages(self) -> list[h.Node]:
        return [rule_page(self.game)]
