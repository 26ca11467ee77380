"""The settings, with the backup and the state of the storage."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h

from pygame_core.stored import SaveError

from ..screen import Context, Screen
from ..storage.safe_storage import Aside
from ..storage.warnings import why_not_saved
from ..ui.host import Upload
from ..ui.i18n import LANGUAGES, _, listed, ngettext, number, percent
from ..ui.names import pace_names
from ..ui.notices import Question
from ..ui.widgets import button, choice, icon, icon_button, page, switch

if TYPE_CHECKING:
    from ..storage.merging import Added


class SettingsScreen(Screen):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.persists = False
        self.busy = False
        self.progress: float | None = None
        self.outcome: Added | SaveError | None = None

    def title(self) -> str:
        return _("Settings")

    def enter(self) -> None:
        self.app.spawn(self._ask_browser())

    async def _ask_browser(self) -> None:
        self.persists = await self.app.host.durability.persists()

    def render(self) -> h.Node:
        asides = self.app.store.storage.asides()
        return page(
            self.title(),
            h.div(".columns.settings")[
                self._choices(),
                h.div(".stack")[self._backup(), bool(asides) and _asides(asides), self._storage()],
            ],
        )

    def _choices(self) -> h.Node:
        settings = self.app.store.settings
        languages = {code: h.span(lang=code)[name] for code, name in LANGUAGES.items()}
        themes = {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
        return h.section("#choices.panel.stack")[
            h.h2[_("At the table")],
            choice(
                _("Language"),
                "choose",
                {"": _("Automatic"), **languages},
                settings.language,
                "language",
            ),
            choice(_("Appearance"), "choose", themes, settings.theme, "theme"),
            choice(_("Pace of the computer"), "choose", pace_names(), settings.pace, "pace"),
            switch(_("Sound"), "switch", settings.sound, "sound", _("Dice and cards, quietly.")),
            switch(
                _("Win chances in hints"),
                "switch",
                settings.chances,
                "chances",
                _("A hint also shows how good each move is."),
            ),
        ]

    def on_choose(self, name: str, value: str) -> None:
        self.app.change_settings(**{name: value})

    def on_switch(self, name: str, value: str) -> None:
        self.app.change_settings(**{name: bool(value)})

    def _backup(self) -> h.Node:
        return h.section("#backup.panel.stack", data_files="import")[
            h.h2[_("Backup")],
            h.p[
                _(
                    "One file with all games, decks, records and settings: to keep safe, or to "
                    "take to another device. Reading it in only adds; nothing is deleted."
                )
            ],
            h.div(".row.fill")[
                button(_("Make a backup"), "export", kind="primary", icon="share"),
                h.label(".button.picker")[
                    icon("download"), h.span[_("Read in a backup")], h.input(type="file")
                ],
            ],
            self.busy and h.progress(value=_tenths(self.progress), max=10, aria_label=_("Backup")),
            self.outcome is not None
            and h.p("#outcome", class_={"problem": isinstance(self.outcome, SaveError)})[
                self._outcome_text()
            ],
        ]

    async def on_export(self, _arg: str) -> None:
        from ..storage.exporting import share_backup

        if self._begin():
            try:
                await share_backup(self.app)
            finally:
                self.busy = False

    async def on_import(self, _arg: str, uploads: list[Upload]) -> None:
        from ..storage.backup import check_size, read_backup
        from ..storage.merging import merge

        if not self._begin():
            return
        try:
            check_size(uploads[0].size)
            backup = read_backup(await uploads[0].read())
            self.outcome = await merge(backup, self.app.store, self.app.host, self._advance)
        except SaveError as error:
            self.outcome = error
        finally:
            self.busy = False
        self.app.apply_settings()
        self.app.host.announce(self._outcome_text())

    def _begin(self) -> bool:
        if self.busy:
            return False
        self.busy, self.progress, self.outcome = True, None, None
        self.app.draw()
        return True

    def _advance(self, share: float) -> None:
        before, self.progress = self.progress, share
        if _tenths(share) != _tenths(before):
            self.app.draw()

    def _outcome_text(self) -> str:
        if isinstance(self.outcome, SaveError):
            return _refusal(self.outcome) + " " + _("Nothing was changed.")
        return _added(self.outcome, self.app.store.storage.saving) if self.outcome else ""

    def _storage(self) -> h.Node:
        storage, browser = self.app.store.storage, self.app.host.durability
        used = min(1, sum(map(len, storage.texts(""))) / browser.capacity())
        if not storage.saving:
            state = why_not_saved(storage.refusal)
        elif browser.forgets_tabs():
            state = _(
                "Safari may clear a browser tab's saved games after a week unused. "
                "Add Spieltisch to the home screen, or make a backup now and then."
            )
        elif self.persists:
            state = _("The browser has promised to keep it until you delete it.")
        else:
            state = _("The browser may clear it if the device runs out of space.")
        return h.section("#storage.panel.stack")[
            h.h2[_("Storage")],
            h.p[_("All that you save stays on this device. Nothing is sent anywhere.")],
            h.p(class_={"problem": not storage.saving})[state],
            storage.saving
            and h.small[_("About {share} of the room is in use.").format(share=_up(used))],
        ]

    async def on_download(self, key: str) -> None:
        text = self.app.store.storage.get(key)
        if text is not None:
            name = "".join(letter if letter.isalnum() else "-" for letter in key)
            data = text.encode(errors="surrogatepass")
            await self.app.host.share_file(f"spieltisch-{name}.txt", data, "text/plain")

    def on_discard(self, key: str) -> None:
        storage = self.app.store.storage
        for aside in (aside for aside in storage.asides() if aside.key == key):
            title, text = _("Delete this for good?"), _("It cannot be brought back.")
            self.app.ask(Question(title, text, _("Delete"), partial(storage.delete_aside, aside)))


def _tenths(share: float | None) -> str | None:
    return None if share is None else str(int(share * 10))


def _up(share: float) -> str:
    return percent(max(share, 0.01))


def _added(added: "Added", saving: bool) -> str:
    counts = (
        (added.running, ngettext("{count} open game", "{count} open games", added.running)),
        (
            added.finished,
            ngettext("{count} finished game", "{count} finished games", added.finished),
        ),
        (added.decks, ngettext("{count} deck", "{count} decks", added.decks)),
    )
    things = [text.format(count=number(count)) for count, text in counts if count]
    sentences = [
        _("Added: {things}.").format(things=listed(things))
        if things
        else _("The backup's games and decks are all here already.")
    ]
    if added.photos_failed:
        sentences.append(_("The browser would not store the photos."))
    if not saving:
        sentences.append(_("Not all of it could be saved, so keep the file."))
    return " ".join(sentences)


def _refusal(error: SaveError) -> str:
    texts = {
        "not_a_backup": _("This file is not a backup of Spieltisch. For a deck, go to Decks."),
        "newer": _("This backup is from a newer version of Spieltisch. Please update first."),
        "too_large": _("This file is larger than {limit} MB, the limit for a backup."),
        "too_deep": _("This file is nested more than {limit} levels deep, which no backup is."),
        "too_many": _("This file holds more than a browser can store."),
        "damaged": _("This backup is damaged or incomplete (at “{part}”)."),
    }
    return texts[error.reason].format(**error.details)


def _asides(asides: list[Aside]) -> h.Node:
    return h.section("#asides.panel.stack")[
        h.h2[_("Set aside")],
        h.p[_("This could not be read. It is kept exactly as it was, in case it can be rescued.")],
        h.ul(".entries")[map(_aside, asides)],
    ]


def _aside(aside: Aside) -> h.Node:
    kinds = {
        "running": _("An open game"),
        "finished": _("A finished game"),
        "results": _("Part of the records"),
        "recent": _("Part of the records"),
        "deck": _("A deck"),
        "frozen-deck": _("A game's deck"),
        "draft": _("An unfinished deck"),
    }
    kind = kinds.get(aside.origin.partition(":")[0], _("Settings"))
    why = _("From a newer version") if aside.reason == "newer" else _("Damaged")
    return h.li[
        h.div(".entry")[h.span[h.strong[kind], h.small[why]]],
        icon_button("download", _("Download: {name}").format(name=kind), "download", aside.key),
        icon_button("trash-2", _("Delete: {game}").format(game=kind), "discard", aside.key),
    ]
