"""All decks, and the ways to a new one."""

import htpy as h

from pygame_core.decks import Deck, builtin_decks
from pygame_core.decks.draft import Draft

from ...screen import Screen
from ...ui.cards import small_card
from ...ui.deck_names import deck_names
from ...ui.i18n import _, language
from ...ui.notices import Question
from ...ui.widgets import button, icon, link, page
from . import work

_ON_THE_COVER = (8, 16, 0)


class Decks(Screen):
    def title(self) -> str:
        return _("Decks")

    def enter(self) -> None:
        self.storage_changed("")

    def storage_changed(self, key: str) -> None:
        self.own = self.app.store.decks()
        self.unfinished = work.stored_work(self.app)
        covers = [deck.cards[at].picture for deck in self.own.values() for at in _ON_THE_COVER]
        if photos := [picture for picture in covers if picture.startswith("photo:")]:
            self.app.spawn(self.app.host.photos.load(photos))

    def render(self) -> h.Node:
        built_in = {deck.key: deck.in_language(language()) for deck in builtin_decks()}
        return page(
            self.title(),
            h.section(".panel.deck-invitation")[
                h.div[
                    h.h2[_("An old trump deck in the drawer?")],
                    h.p(".muted")[_("Type in its 32 cards, or bring them in from a spreadsheet.")],
                ],
                h.div(".row")[
                    button(_("New deck"), "new", kind="primary", icon="plus"),
                    link(_("Import"), work.IMPORT, icon="upload"),
                ],
            ],
            _draft(self.unfinished.draft) if self.unfinished else None,
            self._shelf(_("Your decks"), self.own) if self.own else None,
            self._shelf(_("Built-in decks"), built_in),
        )

    def _shelf(self, heading: str, decks: dict[str, Deck]) -> h.Node:
        labels = deck_names(self.own)
        return h.section(".stack")[
            h.h2[heading],
            h.ul(".deck-shelf")[
                (self._box(name, labels[name], deck) for name, deck in decks.items())
            ],
        ]

    def _box(self, name: str, label: str, deck: Deck) -> h.Node:
        photos = self.app.host.photos
        return h.li(".panel.deck-box")[
            h.a(".deck-cover", href=work.deck_route(name))[
                h.span(".deck-fan", aria_hidden="true")[
                    (small_card(deck, deck.cards[at], photos) for at in _ON_THE_COVER)
                ],
                h.span(".deck-label")[
                    h.b[label], h.small[" · ".join(value.name for value in deck.values)]
                ],
                icon("chevron-right"),
            ],
            h.div(".row", role="group", aria_label=label)[
                link(_("Play"), f"#/new/quartett/{name}", icon="play"),
                link(_("Print"), f"#/print/deck/{name}", icon="printer"),
            ],
        ]

    def on_new(self, _arg: str) -> None:
        work.begin(self.app, work.Work(Draft.empty()))

    def on_discard(self, _arg: str) -> None:
        def discard() -> None:
            work.drop_draft(self.app)
            self.unfinished = None

        text = _("What you have typed will be lost.")
        self.app.ask(Question(_("Discard the draft?"), text, _("Discard"), discard))


def _draft(draft: Draft) -> h.Node:
    done = min(32, sum(card.complete for card in draft.cards))
    return h.section(".panel.deck-invitation.unfinished")[
        h.div[
            h.h2[_("Draft: {name}").format(name=work.draft_name(draft))],
            h.p(".muted")[_("{count} of 32 cards are complete.").format(count=done)],
        ],
        h.div(".row")[
            link(_("Go on editing"), work.EDITOR, icon="pencil"),
            button(_("Discard"), "discard", kind="quiet", icon="trash-2"),
        ],
    ]
