"""The player's settings."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pygame_core.stored import typed

VERSION = 1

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

    def to_json(self) -> dict[str, Any]:
        lists = {"told": list(self.told), "setups": dict(self.setups)}
        return {"version": VERSION, **self._asdict(), **lists}


def read_settings(data: object) -> Settings:
    """A setting that is missing or makes no sense has its default, and the others hold."""
    fields = typed(data, dict, "settings")
    known = {name: fields[name] for name in CHOICES if fields.get(name) in CHOICES[name]}
    known |= {name: fields[name] for name in ("sound", "chances") if type(fields.get(name)) is bool}
    if isinstance(told := fields.get("told"), list):
        known["told"] = tuple(dict.fromkeys(key for key in told if isinstance(key, str)))
    if isinstance(setups := fields.get("setups"), dict):
        known["setups"] = {game: one for game, one in setups.items() if isinstance(one, dict)}
    return Settings(**known)
