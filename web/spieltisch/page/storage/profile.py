"""A person who plays on this device. Saves and results know them by name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, normalize

from pygame_core.match import Player

from ..ui.faces import ANIMALS, usual_animal
from ..ui.names import player_names

WISHES = ("voice", "large_print")  # the settings that a profile can ask for


class Profile(NamedTuple):
    name: str
    animal: str
    wishes: tuple[str, ...] = ()
    stickers: tuple[str, ...] = ()
    former: tuple[tuple[str, str], ...] = ()  # each earlier name, and when it was given up


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The same for names that look the same.

    >>> name_key(" Anna  Lena") == name_key("anna\\u00a0lena\\u200b")
    True
    """
    visible = "".join(sign for sign in normalize("NFC", name) if category(sign) != "Cf")
    return " ".join(visible.casefold().split())


def called(profiles: Iterable[Profile], name: str, date: str = "") -> Profile | None:
    """Who has this name or, with a date, had it then."""
    key = name_key(name)
    holders = [
        (until, profile)
        for profile in profiles
        for held, until in ((profile.name, "9999"), *(profile.former if date else ()))
        if date <= until and name_key(held) == key
    ]
    return min(holders)[1] if holders else None


def seated(profiles: Sequence[Profile], players: Sequence[Player], date: str = "") -> list[Profile]:
    """By seat, in a game that began at this date. Whoever has no profile gets a plain one."""
    return [
        (not player.level and called(profiles, name, date))
        or Profile(name, player.level or usual_animal(player.name, player.colour))
        for player, name in zip(players, player_names(players), strict=True)
    ]


def read_profiles(data: list[object]) -> tuple[Profile, ...]:
    """What makes no sense is left out, and the rest holds."""
    found: dict[str, Profile] = {}
    for fields in data:
        match fields:
            case {"name": str(name), **rest} if name_key(name):
                animal, former = rest.get("animal"), rest.get("former")
                profile = Profile(
                    name,
                    str(animal) if animal in ANIMALS else usual_animal(name),
                    tuple(wish for wish in _texts(rest.get("wishes")) if wish in WISHES),
                    _texts(rest.get("stickers")),
                    _pairs(former) if isinstance(former, list | tuple) else (),
                )
                found.setdefault(name_key(name), profile)
    return tuple(found.values())


def _texts(data: object) -> tuple[str, ...]:
    items = data if isinstance(data, list | tuple) else ()
    return tuple(item for item in items if isinstance(item, str))


def _pairs(data: Iterable[object]) -> tuple[tuple[str, str], ...]:
    return tuple((pair[0], pair[1]) for pair in map(_texts, data) if len(pair) == 2)
