"""Unfinished decks, any number of them. The editor knows their form; here they are JSON."""

import os
from collections.abc import Callable, Mapping
from typing import TypeVar

from pygame_core import stored

from .safe_storage import SafeStorage

# The first release kept its one draft under this key. It stays there, and this is its id.
DRAFT = "draft"
_FOLDER = "draft:"

_T = TypeVar("_T")


class Drafts:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def ids(self) -> list[str]:
        return [DRAFT] * (self._storage.get(DRAFT) is not None) + self._storage.names(_FOLDER)

    def read(self, draft_id: str, reader: Callable[[object], _T]) -> _T | None:
        return self._storage.read(_key(draft_id), reader)

    def write(self, draft_id: str, draft: object) -> None:
        self._storage.put(_key(draft_id), stored.dump(draft))

    def delete(self, draft_id: str) -> None:
        # In order: a draft that has become a deck must not go before the deck is stored.
        self._storage.put(_key(draft_id), None)

    def discard(self, draft_id: str) -> None:
        """Delete it at once, which makes room in a full storage."""
        self._storage.remove(_key(draft_id))

    def for_backup(self) -> dict[str, object]:
        found = {draft_id: self.read(draft_id, lambda data: data) for draft_id in self.ids()}
        return {draft_id: draft for draft_id, draft in found.items() if draft is not None}

    def merge(self, offered: Mapping[str, object], deck_ids: Mapping[str, str]) -> int:
        """Add a backup's drafts beside those here, and return how many were new.

        A draft names the deck that it will replace; `deck_ids` gives that deck's id here.
        """
        here = [_content(draft) for draft in self.for_backup().values()]
        added = 0
        for their_id, draft in offered.items():
            if isinstance(draft, dict) and _content(draft) not in here:
                draft_id = os.urandom(6).hex() if their_id in self.ids() else their_id
                self.write(draft_id, draft | {"deck": deck_ids.get(str(draft.get("deck")))})
                here.append(_content(draft))
                added += 1
        return added


def _key(draft_id: str) -> str:
    return DRAFT if draft_id == DRAFT else _FOLDER + draft_id


def _content(draft: object) -> object:
    return draft | {"deck": None} if isinstance(draft, dict) else draft
