"""Adding a checked backup to what is on the device. Nothing here is lost, and nothing doubled."""

from hashlib import sha256
from typing import NamedTuple

from pygame_core import stored
from pygame_core.saves import Save

from ..ui.host import StorageError
from ..ui.slices import Steps
from .backup import Backup
from .games import KEPT_WITH_MOVES
from .profiles import Profiles, from_names
from .results import Result
from .settings import Settings
from .store import Store


class Added(NamedTuple):
    running: int
    finished: int
    decks: int
    drafts: int
    photos: int = 0
    photo_refusal: StorageError | None = None


def merging(
    backup: Backup, games: list[tuple[Save, Result | None]], store: Store, now: str
) -> Steps[Added]:
    """`games` are the backup's, replayed. If this stops half way, a repeat adds the rest."""
    _merge_profiles(backup, store, now)
    _merge_settings(backup.settings, store)
    yield None
    decks, deck_ids = yield from _merging_decks(backup, store)
    drafts = store.drafts.merge(backup.drafts, deck_ids)
    yield 0.3
    merger = _GameMerger(store, backup, (yield from store.results.reading()))
    yield 0.6
    yield from merger.merging(games)
    store.warnings.worth_keeping()
    return Added(merger.running, len(merger.new_results), decks, drafts)


class _GameMerger:
    """A game that went different ways on two devices is kept twice, under two ids."""

    def __init__(self, store: Store, backup: Backup, results: list[Result]) -> None:
        self.store = store
        self.decks = {deck.content_hash: deck for deck in backup.frozen_decks.values()}
        self.offered = backup.results
        self.results = {result.id: result.essence() for result in results}
        self.recent = store.recent()
        self.running_here = {game.id for game in store.running()}
        self.new_results: list[Result] = []
        self.running = 0

    def merging(self, games: list[tuple[Save, Result | None]]) -> Steps[None]:
        for save, result in reversed(games):  # the latest first, while there is room
            self._game(save, result)
            yield None
        if self.recent:
            self.store.note_order(self.recent)
        settled = {save.id for save, result in games if result}
        for result in self.offered:
            if result.id not in settled:
                self._bare_result(result)
            yield None
        yield from self.store.results.adding(self.new_results)

    def _game(self, save: Save, result: Result | None) -> None:
        while True:
            here, known = self.store.peek(save.id), self.results.get(save.id)
            if here and _leads_to(save, here):
                break
            if here and _leads_to(here, save):
                self._put(save._replace(revision=max(save.revision, here.revision)))
                break
            if not here and known and not result:
                return  # it was played to the end here, long ago
            if not here and known in (None, result and result.essence()):
                if not save.ending or len(self.recent) < KEPT_WITH_MOVES:
                    self._put(save)
                break
            other = _other_id(result.essence().to_json() if result else [save.id, save.moves])
            save, result = save._replace(id=other), result and result._replace(id=other)
        if result:
            self._record(result)

    def _put(self, save: Save) -> None:
        if save.deck:
            self.store.freeze(self.decks[save.deck])
        self.store.put(save)
        if save.ending:
            self.recent.insert(0, save.id)
        else:
            self.running += 1
            self.running_here.add(save.id)

    def _bare_result(self, result: Result) -> None:
        while self.results.get(result.id) != result.essence() and (
            result.id in self.results or result.id in self.running_here
        ):
            result = result._replace(id=_other_id(result.essence().to_json()))
        self._record(result)

    def _record(self, result: Result) -> None:
        if result.id not in self.results:
            self.results[result.id] = result.essence()
            self.new_results.append(result)


def _leads_to(earlier: Save, later: Save) -> bool:
    """Does `later` hold all that `earlier` does?"""
    if not earlier.ending:
        later = later._replace(moves=later.moves[: len(earlier.moves)], ending="")
    # The customs can change in mid-game, as when the guide is sent away.
    return earlier._replace(revision=later.revision, customs=later.customs) == later


def _other_id(content: object) -> str:
    """Not a random one, so that a second import finds the first one's copy."""
    return sha256(stored.dump(content).encode()).hexdigest()[:12]


def _merging_decks(backup: Backup, store: Store) -> Steps[tuple[int, dict[str, str]]]:
    """How many were added, and the id that each of the backup's has here."""
    here = yield from store.reading_decks()
    ids, added = {deck: deck_id for deck_id, deck in here.items()}, 0
    for deck_id, deck in backup.decks.items():
        if deck not in ids:
            ids[deck] = store.save_deck(deck, None if store.has_deck(deck_id) else deck_id)
            added += 1
        yield None
    return added, {deck_id: ids[deck] for deck_id, deck in backup.decks.items()}


def _merge_profiles(backup: Backup, store: Store, now: str) -> None:
    offered = backup.settings.profiles
    if offered is None and store.settings.profiles is None:
        return  # they are made from all names when they are first needed
    if offered is None:
        seats = [game.players for game in backup.games] + [r.players for r in backup.results]
        offered = tuple(from_names(seats, backup.settings.setups))
    Profiles(store).merge(offered, now)


def _merge_settings(offered: Settings, store: Store) -> None:
    """What was chosen on this device holds. `told` is about a device, and stays behind."""
    here, default = store.settings, Settings()
    untouched = [
        name
        for name in Settings._fields
        if name not in ("told", "setups", "real_games", "profiles")
        and getattr(here, name) == getattr(default, name)
    ]
    store.change_settings(
        setups={**offered.setups, **here.setups},
        real_games={**offered.real_games, **here.real_games},
        **{name: getattr(offered, name) for name in untouched},
    )
