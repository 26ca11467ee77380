"""All that the page keeps. Start-up imports this, so it must not import rules or decks."""

import os
import re
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

from pygame_core import stored
from pygame_core.match import Match
from pygame_core.saves import read_stored_deck

from ..ui.host import Durability, Storage
from ..ui.notices import Notice
from .drafts import DRAFT, Drafts
from .games import FROZEN_DECKS, Games, Summary
from .safe_storage import ASIDE, PREFIX, SafeStorage
from .settings import Settings, read_settings
from .warnings import StorageWarnings

if TYPE_CHECKING:
    from pygame_core.decks.deck import Deck

__all__ = ["Settings", "Store", "Summary"]

SETTINGS = "settings"
DECKS = "deck:"


class Store(Games):
    """It never raises for full or forbidden storage: it tells the player and goes on in memory."""

    def __init__(
        self,
        storage: Storage,
        notify: Callable[[Notice], object],
        back_up: Callable[[], object] = lambda: None,
        durability: Durability | None = None,
    ) -> None:
        self.warnings = StorageWarnings(self, notify, back_up, durability)
        super().__init__(
            SafeStorage(storage, self.warnings.saving_changed, self.warnings.put_aside)
        )
        self.drafts = Drafts(self.storage)
        self.settings = self._read_settings()
        self.warnings.start()

    def save(self, match: Match) -> Match:
        current = super().save(match)
        self.warnings.worth_keeping()
        return current

    def changed_elsewhere(self, key: str) -> None:
        """Another tab has written this key; "" means that anything may have changed."""
        if key.startswith(PREFIX):
            self.storage.changed_elsewhere(key.removeprefix(PREFIX))
        if key in ("", PREFIX + SETTINGS):
            self.settings = self._read_settings()

    def change_settings(self, **changes: Any) -> None:
        # From the stored ones, so that another tab's change of something else survives.
        self.settings = read_settings(self._read_settings()._replace(**changes).to_json())
        self.storage.put(SETTINGS, stored.dump(self.settings.to_json()))

    def _read_settings(self) -> Settings:
        return self.storage.read(SETTINGS, read_settings) or Settings()

    def decks(self) -> "dict[str, Deck]":
        """The players' own decks by id, in the order of their names."""
        from pygame_core.thought import drain

        found = drain(self.reading_decks()).items()
        return dict(sorted(found, key=lambda entry: entry[1].name.casefold()))

    def reading_decks(self) -> "Generator[None, None, dict[str, Deck]]":
        """As `decks`, one in each step, and in the order of their ids."""
        found = {}
        for deck_id in self.storage.names(DECKS):
            if deck := self.storage.read(DECKS + deck_id, read_stored_deck):
                found[deck_id] = deck
            yield
        return found

    def has_deck(self, deck_id: str) -> bool:
        """Is this id taken, even by a deck that we cannot read?"""
        return self.storage.get(DECKS + deck_id) is not None

    def save_deck(self, deck: "Deck", deck_id: str | None = None) -> str:
        deck_id = deck_id or self._new_deck_id()
        self.storage.put(DECKS + deck_id, stored.dump(deck.to_json()))
        self.warnings.worth_keeping()
        return deck_id

    def _new_deck_id(self) -> str:
        """It sorts after all others, so that of two decks of one name the new one is "(2)"."""
        numbers = re.findall(r"\bn([0-9]{4})-", " ".join(self.storage.names(DECKS)))
        return f"n{max(map(int, numbers), default=0) + 1:04}-{os.urandom(4).hex()}"

    def delete_deck(self, deck_id: str) -> None:
        self.storage.remove(DECKS + deck_id)

    def photos_in_use(self) -> set[str]:
        """The photos of own decks, saved games' decks and drafts, readable or not."""
        return photos_in("".join(self.storage.texts(DECKS, FROZEN_DECKS, DRAFT, ASIDE)))


def photos_in(text: str) -> set[str]:
    return set(re.findall("photo:[0-9a-f]{16,64}", text))
