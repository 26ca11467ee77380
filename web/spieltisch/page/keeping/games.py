"""Saved games, and the copies of decks that they were dealt from."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from pygame_core import stored
from pygame_core.match import Match, Player
from pygame_core.saves import Save, deck_of, read_frozen_deck, read_save

from .shelf import ASIDE, Shelf

if TYPE_CHECKING:
    from pygame_core.decks.deck import Deck

    from .results import Results

RUNNING = "running:"
FINISHED = "finished:"
FROZEN_DECKS = "frozen-deck:"
RECENT = "recent"  # the finished games' ids, in the order in which they ended

KEPT_WITH_MOVES = 50

_T = TypeVar("_T")


class Summary(NamedTuple):
    id: str
    game: str
    variant: str
    players: tuple[Player, ...]
    date: str


class Games:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        # What each match was last loaded from or saved as. Any other text is another tab's.
        self._known: WeakKeyDictionary[Match, str | None] = WeakKeyDictionary()

    @cached_property
    def results(self) -> "Results":
        from .results import Results

        return Results(self.shelf)

    def running(self) -> list[Summary]:
        """Newest first."""
        saves = sorted(self.saves(RUNNING), key=lambda save: save.date, reverse=True)
        return [Summary(s.id, s.game, s.variant, s.players, s.date) for s in saves]

    def saves(self, folder: str) -> list[Save]:
        """The saves in `RUNNING` or `FINISHED`, not replayed."""
        names = (name for name in self.shelf.names(folder) if self._key(name) == folder + name)
        return [save for name in names if (save := self.peek(name))]

    def peek(self, game_id: str) -> Save | None:
        """A game's save, not replayed."""
        return self._read(game_id, lambda save: save)

    def load(self, game_id: str) -> Match | None:
        """None if it is missing, or has been set aside."""
        match = self._read(game_id, lambda save: save.restore(self._deck_for(save)))
        if match:
            self._known[match] = self._text(game_id)
        return match

    def newer(self, match: Match) -> Match | None:
        """The state that another tab has stored since this one was loaded or saved."""
        text = self._text(match.id)
        if text is None or text == self._known.get(match):
            return None
        theirs = self.load(match.id)
        if theirs and match not in self._known and theirs.revision < match.revision:
            return None
        if theirs and Save.of(theirs) == Save.of(match):
            self._known[match] = text
            return None
        return theirs

    def save(self, match: Match) -> Match:
        """Store the match and return it; or store nothing and return another tab's state of it."""
        if theirs := self.newer(match):
            return theirs
        before = self._text(match.id)
        if before is not None and before != self._known.get(match) and not self.peek(match.id):
            return match  # a newer version of the app has taken it over
        self.write(match)
        if match.over and before != self._known[match]:
            self.keep_latest(newest=[match.id])
        return match

    def write(self, match: Match) -> None:
        """Store the match, whatever is there."""
        save = Save.of(match)
        text = self._known[match] = stored.dump(save.to_json())
        before = self._text(match.id) or ""
        if text == before:
            return
        if save.deck not in before and (deck := deck_of(match)):
            self.shelf.put(FROZEN_DECKS + save.deck, stored.dump(deck.to_json()))
        if not match.over:
            self.shelf.put(RUNNING + match.id, text)
            return
        self.record(match)
        self.shelf.put(FINISHED + match.id, text)
        self.shelf.put(RUNNING + match.id, None)

    def record(self, match: Match) -> None:
        from .results import Result

        if not match.customs.practice:
            self.results.add([Result.of(match)])

    def delete(self, game_id: str) -> None:
        """Remove a game with its result."""
        self.shelf.remove(RUNNING + game_id)
        self.shelf.remove(FINISHED + game_id)
        self._drop_unused_decks(self.shelf.remove)
        self.results.remove(game_id)

    def recent(self) -> list[str]:
        """The ids of the finished games that have their moves, the last to end last."""
        order = self.shelf.read(RECENT, _read_recent) or []
        places = {game_id: place for place, game_id in enumerate(order)}
        return sorted(self.shelf.names(FINISHED), key=lambda name: places.get(name, -1))

    def keep_latest(self, newest: Iterable[str] = (), oldest: Iterable[str] = ()) -> None:
        """Note where these finished games belong, and drop the moves of those beyond the limit."""
        first, last = list(oldest), list(newest)
        order = [*first, *(name for name in self.recent() if name not in first + last), *last]
        dropped, kept = order[:-KEPT_WITH_MOVES], order[-KEPT_WITH_MOVES:]
        self.shelf.put(RECENT, stored.dump({"version": 1, "games": kept}))
        saves = [save for name in dropped if (save := self.peek(name))]
        for save in saves:
            self.shelf.put(FINISHED + save.id, None)
        if any(save.deck for save in saves):
            self._drop_unused_decks(lambda key: self.shelf.put(key, None))

    def frozen_deck(self, content_hash: str) -> "Deck | None":
        return self.shelf.read(
            FROZEN_DECKS + content_hash, lambda data: read_frozen_deck(data, content_hash)
        )

    def _deck_for(self, save: Save) -> "Deck | None":
        return self.frozen_deck(save.deck) if save.deck else None

    def _drop_unused_decks(self, remove: Callable[[str], None]) -> None:
        # Searching the text also protects the decks of games that we cannot read.
        folders = (RUNNING, FINISHED, ASIDE)
        keys = [folder + name for folder in folders for name in self.shelf.names(folder)]
        texts = "".join(self.shelf.get(key) or "" for key in keys)
        for content_hash in self.shelf.names(FROZEN_DECKS):
            if content_hash not in texts:
                remove(FROZEN_DECKS + content_hash)

    def _key(self, game_id: str) -> str:
        finished = self.shelf.get(FINISHED + game_id) is not None
        return (FINISHED if finished else RUNNING) + game_id

    def _text(self, game_id: str) -> str | None:
        return self.shelf.get(self._key(game_id))

    def _read(self, game_id: str, use: Callable[[Save], _T]) -> _T | None:
        def reader(data: object) -> _T:
            save = read_save(data)
            if save.id != game_id:
                raise stored.damaged("id")
            return use(save)

        return self.shelf.read(self._key(game_id), reader)


def _read_recent(data: object) -> list[str]:
    games = stored.items(stored.check_version(data, 1).get("games"), "games")
    return [stored.typed(game_id, str, "games") for game_id in games]
