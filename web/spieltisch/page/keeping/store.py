"""All that the page keeps. Start-up imports this, so it must not import rules or decks."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame_core import stored
from pygame_core.match import Match
from pygame_core.saves import read_stored_deck

from ..host import Storage
from ..notices import Notice
from . import messages
from .games import FROZEN_DECKS, Games, Summary
from .settings import Settings, read_settings
from .shelf import PREFIX, Shelf

if TYPE_CHECKING:
    from pygame_core.decks.deck import Deck

__all__ = ["Settings", "Store", "Summary"]

SETTINGS = "settings"
DECKS = "deck:"
DRAFT = "draft"


class Store(Games):
    """It never raises for full or forbidden storage: it tells the player and goes on in memory."""

    def __init__(self, storage: Storage, notify: Callable[[Notice], object]) -> None:
        self.export: Callable[[], object] | None = None  # offered when saving fails
        self.after_save: Callable[[Match], object] | None = None
        shelf = Shelf(
            storage,
            saving_changed=lambda saving: notify(messages.saving(saving, self.export)),
            put_aside=lambda aside: notify(messages.set_aside(aside)),
        )
        super().__init__(shelf)
        self.settings = self._read_settings()

    def save(self, match: Match) -> Match:
        current = super().save(match)
        if self.after_save:
            self.after_save(current)
        return current

    def changed_elsewhere(self, key: str) -> None:
        """Another tab has written this key; "" means that anything may have changed."""
        if key.startswith(PREFIX):
            self.shelf.changed_elsewhere(key.removeprefix(PREFIX))
        if key in ("", PREFIX + SETTINGS):
            self.settings = self._read_settings()

    def change_settings(self, **changes: Any) -> None:
        # From the stored ones, so that another tab's change of something else survives.
        self.settings = read_settings(self._read_settings()._replace(**changes).to_json())
        self.shelf.put(SETTINGS, stored.dump(self.settings.to_json()))

    def _read_settings(self) -> Settings:
        return self.shelf.read(SETTINGS, read_settings) or Settings()

    def decks(self) -> "dict[str, Deck]":
        """The players' own decks by id, in the order of their names."""
        found = [
            (deck_id, deck)
            for deck_id in self.shelf.names(DECKS)
            if (deck := self.shelf.read(DECKS + deck_id, read_stored_deck))
        ]
        return dict(sorted(found, key=lambda entry: entry[1].name.casefold()))

    def save_deck(self, deck: "Deck", deck_id: str | None = None) -> str:
        deck_id = deck_id or os.urandom(6).hex()
        self.shelf.put(DECKS + deck_id, stored.dump(deck.to_json()))
        return deck_id

    def delete_deck(self, deck_id: str) -> None:
        self.shelf.remove(DECKS + deck_id)

    def read_draft(self) -> object | None:
        """The deck editor's JSON, which the editor checks itself."""
        return self.shelf.read(DRAFT, lambda data: data)

    def write_draft(self, draft: object | None) -> None:
        # In order: a draft that has become a deck must not go before the deck is stored.
        self.shelf.put(DRAFT, None if draft is None else stored.dump(draft))

    def photos_in_use(self) -> set[str]:
        """The photos of own decks, saved games' decks and the draft, readable or not."""
        import re

        folders = (DECKS, FROZEN_DECKS, DRAFT, "aside:")
        keys = (folder + name for folder in folders for name in self.shelf.names(folder))
        texts = (self.shelf.get(key) or "" for key in keys)
        return {photo for text in texts for photo in re.findall("photo:[0-9a-f]{16,64}", text)}
