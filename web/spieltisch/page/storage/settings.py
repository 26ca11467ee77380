"""The player's settings."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pygame_core.stored import only, typed

from .profile import WISHES, Profile, read_profiles

VERSION = 2

CHOICES = {
    "language": ("", "de", "en"),
    "theme": ("", "light", "dark"),
    "pace": ("slow", "normal", "fast"),
}


class Settings(NamedTuple):
    language: str = ""  # "": as the browser
    theme: str = ""  # "": as the system
    sound: bool = True
    pace: str = "normal"
    chances: bool = False  # hints show each move's win chance
    told: tuple[str, ...] = ()  # the keys of hints that are shown only once
    setups: Mapping[str, Any] = MappingProxyType({})  # by game; the set-up screen checks them
    real_games: Mapping[str, Any] = MappingProxyType({})  # by id; `real_games` checks them
    voice: bool = False
    large_print: bool = False
    wished: tuple[str, ...] = ()  # the settings that are on because a player's profile asks for it
    profiles: tuple[Profile, ...] | None = None  # None until `Profiles` has made them from names

    def granting(self, players: Iterable[Profile]) -> dict[str, Any]:
        """The changes that these players' wishes make. What was switched by hand stays."""
        wanted, granted = {wish for player in players for wish in player.wishes}, set(self.wished)
        new = {wish for wish in wanted - granted if not getattr(self, wish)}
        changes = dict.fromkeys(new, True) | dict.fromkeys(granted - wanted, False)
        return changes and {**changes, "wished": tuple(sorted(new | (granted & wanted)))}

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            **self._asdict(),
            "told": list(self.told),
            "setups": dict(self.setups),
            "real_games": dict(self.real_games),
            "wished": list(self.wished),
            "profiles": None if self.profiles is None else [p._asdict() for p in self.profiles],
        }


def read_settings(data: object) -> Settings:
    """A setting that is missing or makes no sense has its default, and the others hold."""
    fields = typed(data, dict, "settings")
    known = {name: fields[name] for name in CHOICES if fields.get(name) in CHOICES[name]}
    switches = "sound", "chances", *WISHES
    known |= {name: fields[name] for name in switches if type(fields.get(name)) is bool}
    known["told"] = tuple(dict.fromkeys(only(fields.get("told"), str)))
    for name in ("setups", "real_games"):
        if isinstance(entries := fields.get(name), dict):
            known[name] = {key: one for key, one in entries.items() if isinstance(one, dict)}
    known["wished"] = tuple(wish for wish in WISHES if wish in only(fields.get("wished"), str))
    if isinstance(profiles := fields.get("profiles"), list):
        known["profiles"] = read_profiles(profiles)
    return Settings(**known)
