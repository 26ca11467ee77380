"""The backup file: everything that the page keeps, as one JSON document."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any, NamedTuple

from pygame_core import stored
from pygame_core.decks.deck import Deck
from pygame_core.decks.photos import photo_name
from pygame_core.saves import DATE, Save, read_frozen_deck, read_save, read_stored_deck
from pygame_core.stored import SaveError

from .results import Result, read_result
from .settings import Settings, read_settings

FORMAT = "spieltisch-backup"
VERSION = 1

MAX_MEGABYTES = 200
MAX_GAMES = 1_000  # with their moves
MAX_PUNCTUATION = 5_000_000  # as much as the whole of localStorage holds

_ID = r"[\w-]{1,64}"


class Backup(NamedTuple):
    date: str
    settings: Settings
    games: tuple[Save, ...]  # the finished ones in the order in which they ended
    results: tuple[Result, ...]
    decks: dict[str, Deck]  # the players' own, by id
    frozen_decks: dict[str, Deck]  # the games', by content hash
    draft: object
    photos: dict[str, bytes]

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "date": self.date,
            "settings": self.settings.to_json(),
            "games": [save.to_json() for save in self.games],
            "results": [result.to_json() for result in self.results],
            "decks": {name: deck.to_json() for name, deck in self.decks.items()},
            "frozen_decks": {name: deck.to_json() for name, deck in self.frozen_decks.items()},
            "draft": self.draft,
            "photos": {name: b64encode(data).decode() for name, data in self.photos.items()},
        }

    def to_bytes(self) -> bytes:
        return stored.dump(self.to_json()).encode()


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        message = f"the file is larger than {MAX_MEGABYTES} MB"
        raise SaveError("too_large", message, limit=MAX_MEGABYTES)


def read_backup(data: bytes) -> Backup:
    """A backup whose form has been checked. `replay` asks the rules."""
    fields = stored.check_version(_document(data), VERSION)
    games = stored.items(fields.get("games"), "games")
    if len(games) > MAX_GAMES:
        raise _too_many()
    results = stored.items(fields.get("results"), "results")
    backup = Backup(
        date=stored.matching(fields.get("date"), DATE, "date"),
        settings=read_settings(fields.get("settings")),
        games=tuple(map(read_save, games)),
        results=tuple(map(read_result, results)),
        decks={name: read_stored_deck(deck) for name, deck in _entries(fields, "decks")},
        frozen_decks={
            name: read_frozen_deck(deck, name) for name, deck in _entries(fields, "frozen_decks")
        },
        draft=fields.get("draft"),
        photos={name: _photo(name, text) for name, text in _entries(fields, "photos", ".*")},
    )
    for listed in (backup.games, backup.results):
        if len({stored.matching(one.id, _ID, "id") for one in listed}) < len(listed):
            raise stored.damaged("id")
    return backup


def replay(backup: Backup) -> Iterator[tuple[Save, Result | None]]:
    """Each game once the rules have accepted it, with the result that it counts for."""
    for save in backup.games:
        match = save.restore(backup.frozen_decks.get(save.deck))
        counts = match.over and not match.customs.practice
        yield Save.of(match), Result.of(match) if counts else None


def _document(data: bytes) -> dict[str, Any]:
    check_size(len(data))
    # An editor or a mail program may have saved it again with a byte order mark, or as UTF-16.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise (stored.damaged("text") if FORMAT.encode() in data else _foreign()) from None
    if FORMAT not in text:
        raise _foreign()
    # Parsed, a file made of tiny values would take thirty times its size in memory.
    if sum(map(text.count, ',"[{')) > MAX_PUNCTUATION:
        raise _too_many()
    document = stored.parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _foreign()
    return document


def _entries(fields: dict[str, Any], part: str, names: str = _ID) -> list[tuple[str, object]]:
    entries = stored.typed(fields.get(part), dict, part).items()
    return [(stored.matching(name, names, part), value) for name, value in entries]


def _photo(name: str, text: object) -> bytes:
    try:
        data = b64decode(stored.typed(text, str, "photos"), validate=True)
        stored.one_of(name, [photo_name(data)], "photos")
    except ValueError:
        raise stored.damaged("photos") from None
    return data


def _foreign() -> SaveError:
    return SaveError("not_a_backup", "this is not a backup of Spieltisch")


def _too_many() -> SaveError:
    return SaveError("too_many", "the file holds more than a browser can store")
