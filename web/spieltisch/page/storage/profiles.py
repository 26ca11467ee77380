"""The profiles on this device. They are kept in the settings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pygame_core.match import Player

from ..ui.faces import usual_animal
from .profile import Profile, called, name_key
from .store import Store


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> tuple[Profile, ...]:
        """Settings of version 1 have none: every name in use then becomes one."""
        store = self._store
        if store.settings.profiles is None:
            seated = [game.players for game in store.running()]
            seated += [result.players for result in store.results.all()]
            self._write(from_names(seated, store.settings.setups))
        return store.settings.profiles or ()

    def put(self, profile: Profile) -> None:
        """Add it, or replace the one of its name."""
        known = {name_key(each.name): each for each in self.all()}
        self._write((known | {name_key(profile.name): profile}).values())

    def rename(self, profile: Profile, name: str, now: str) -> None:
        """Its games so far stay its own, and the set-ups that seat it keep it."""
        renamed = profile._replace(name=name, former=(*profile.former, (profile.name, now)))
        self._write(renamed if each == profile else each for each in self.all())
        self._reseat(profile.name, name)

    def delete(self, profile: Profile) -> None:
        self._write(each for each in self.all() if each != profile)
        self._reseat(profile.name, "")

    def merge(self, offered: Iterable[Profile], now: str) -> None:
        """Add a backup's. One that is here already, also under an earlier name, is joined."""
        for theirs in offered:
            here = self.all()
            names = [(theirs.name, ""), *theirs.former]
            ours = next(filter(None, (called(here, name, until) for name, until in names)), None)
            ours = ours or next((each for each in here if _was_called(each, theirs.name)), None)
            if ours is None:
                self.put(theirs)
                continue
            joined = ours._replace(
                stickers=tuple(dict.fromkeys(ours.stickers + theirs.stickers)),
                former=tuple(dict.fromkeys(ours.former + theirs.former)),
            )
            self.put(joined)
            if not called(here, theirs.name) and not _was_called(ours, theirs.name):
                self.rename(joined, theirs.name, now)

    def _write(self, profiles: Iterable[Profile]) -> None:
        self._store.change_settings(profiles=tuple(profiles))

    def _reseat(self, old: str, new: str) -> None:
        for seat in _seats(setups := self._store.settings.setups):
            if name_key(seat["name"]) == name_key(old):
                seat["name"] = new
        self._store.change_settings(setups=setups)


def from_names(seated: Iterable[Sequence[Player]], setups: Mapping[str, Any]) -> list[Profile]:
    """A profile for each person who is named in these games and set-ups."""
    names = [seat["name"] for seat in _seats(setups) if not seat.get("level")]
    names += [player.name for players in seated for player in players if not player.level]
    spelt: dict[str, str] = {}
    for name in names:
        spelt.setdefault(name_key(name), " ".join(name.split()))
    return [Profile(name, usual_animal(name)) for key, name in spelt.items() if key]


def _seats(setups: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [
        seat
        for setup in setups.values()
        if isinstance(setup.get("seats"), list)
        for seat in setup["seats"]
        if isinstance(seat, dict) and isinstance(seat.get("name"), str)
    ]


def _was_called(profile: Profile, name: str) -> bool:
    return any(name_key(held) == name_key(name) for held, _until in profile.former)
