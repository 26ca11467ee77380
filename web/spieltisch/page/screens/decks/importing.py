"""Bringing a deck in by file, drop, paste or link. Nothing is stored before its preview."""

import htpy as h

from pygame_core.decks import Deck, DeckError, limits, writing
from pygame_core.decks.builtin import builtin_deck
from pygame_core.decks.draft import Draft
from pygame_core.decks.reading import Export, is_workbook, read_file
from pygame_core.errors import Problem

from ...screen import Context, Screen
from ...storage.warnings import why_no_photo
from ...ui.host import StorageError, Upload
from ...ui.i18n import _, language
from ...ui.widgets import button, icon, page
from . import work
from .album import content
from .gallery import preview
from .reasons import explain


class Import(Screen):
    def __init__(self, app: Context, shared: str = "") -> None:
        super().__init__(app)
        self.shared = shared
        self.text = ""
        self.busy = False
        self.trouble = ""
        self.deck: Deck | None = None
        self.photos: dict[str, bytes] = {}
        self.left_out: list[str] = []

    def title(self) -> str:
        return _("Preview") if self.deck else _("Import a deck")

    def enter(self) -> None:
        if self.shared:
            self._read((writing.LINK_ROUTE + self.shared).encode(), "")

    def render(self) -> h.Node:
        trouble = self.trouble and h.p(".panel.problem", role="alert")[self.trouble]
        if self.deck is None:
            whole = {"data-files": "files", "data-paste": "paste"}
            return h.div(whole)[page(self.title(), trouble, self._ways_in(), back=work.LIST)]
        actions = [
            button(_("Save the deck"), "save", kind="primary", icon="check", disabled=self.busy),
            button(_("Edit"), "edit", icon="pencil", disabled=self.busy),
            trouble and button(_("Save without the photos"), "save_bare"),
        ]
        cards = preview(self.deck, self.app.host.photos, self.left_out, actions)
        return page(self.title(), trouble, cards, back=work.LIST)

    def _ways_in(self) -> h.Node:
        return h.div(".columns")[
            h.section(".panel.stack")[
                h.h2[_("From a file")],
                h.label(".deck-drop")[
                    icon("upload"),
                    h.b[_("Reading …") if self.busy else _("Choose a file, or drop it here")],
                    h.small[_("Excel (.xlsx), CSV, text, JSON or a shared deck")],
                    h.input(type="file"),
                ],
                h.p(".muted")[
                    _("One row for each of the 32 cards: its name and four or five numbers.")
                ],
                button(_("Get an example table"), "example", kind="quiet", icon="download"),
            ],
            h.section(".panel.stack")[
                h.h2[_("From the clipboard")],
                h.label(".deck-field")[
                    h.span[_("Paste cells from a spreadsheet, or a deck's link")],
                    h.textarea("#deck-text", rows=7, data_input="text", spellcheck="false")[
                        self.text
                    ],
                ],
                button(_("Read this"), "read", disabled=not self.text.strip()),
            ],
        ]

    def on_back(self, fallback: str) -> None:
        if self.deck and not self.shared:
            self.deck, self.trouble = None, ""
            self.app.host.focus("h1")
        else:
            self.app.back(fallback)

    async def on_files(self, _arg: str, uploads: list[Upload]) -> None:
        self.busy, self.trouble = True, ""
        self.app.draw()
        try:
            data = await content(uploads[0], limits.UNPACKED_BYTES, "file")
            if is_workbook(data):
                await self.app.host.load_library("openpyxl")
        except DeckError as error:
            self.trouble = f"{uploads[0].name}: {explain(error)}"
        except Problem:
            self.trouble = _("The reader for Excel files could not be loaded. Are you offline?")
        else:
            self._read(data, uploads[0].name)
        self.busy = False

    def on_paste(self, _arg: str, text: str) -> bool:
        if self.text.strip() or not text.strip():
            return False  # the player is putting a table together in the field
        self._read(text.encode(errors="replace"), "")
        return True

    def on_text(self, _arg: str, text: str) -> None:
        self.text = text

    def on_read(self, _arg: str) -> None:
        self._read(self.text.encode(errors="replace"), "")

    async def on_example(self, _arg: str) -> None:
        deck = builtin_deck("cars").in_language(language())
        data = writing.write_csv(deck, language())
        await self.app.host.share_file(writing.file_name(deck, "csv"), data, "text/csv")

    async def on_save(self, _arg: str) -> None:
        if self.deck and await self._store_photos():
            work.keep(self.app, self.deck)

    def on_save_bare(self, _arg: str) -> None:
        if self.deck:
            work.keep(self.app, writing.without_photos(self.deck))

    async def on_edit(self, _arg: str) -> None:
        if self.deck and await self._store_photos():
            work.begin(self.app, work.Work(Draft.of(self.deck)), instead=True)

    def _read(self, data: bytes, filename: str) -> None:
        self.trouble, self.photos, self.left_out = "", {}, []
        try:
            found = read_file(data, filename, language())
            if isinstance(found, Export):
                self.deck, self.photos = found.deck.in_language(language()), found.photos
            else:
                self.deck, self.left_out = found.deck(), found.left_out
        except DeckError as error:
            if error.draft:
                work.begin(self.app, work.Work(error.draft, ask=True), instead=True)
            else:
                self.trouble = f"{filename}: {explain(error)}" if filename else explain(error)
        for photo in self.photos.values():
            self.app.host.photos.show(photo)
        self.app.host.focus("h1")

    async def _store_photos(self) -> bool:
        self.busy = True
        self.app.draw()
        try:
            for photo in self.photos.values():
                await self.app.host.photos.put(photo)
        except StorageError as error:
            self.trouble = why_no_photo(error)
            return False
        finally:
            self.busy = False
        return True
