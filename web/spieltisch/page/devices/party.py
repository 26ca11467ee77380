"""A party: some devices that play one game after another together, as this device knows it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame_core import stored
from pygame_core.saves import ID
from pygame_core.seating import DEVICE, Seating, read_seating
from pygame_core.stored import integer, items, matching, one_of, typed

from ..storage.store import Store
from . import PARTIES

VERSION = 1
SECRET = "[0-9a-f]{32}"
WAYS = ("", "link", "mailbox", "room")
TURNS = ("", "move", "send", "post", "decide")


class Choice(NamedTuple):
    """The way that the players have chosen. The later choice holds on every device."""

    number: int = 0
    way: str = ""


@dataclass
class Party:
    secret: str  # known to its devices only
    device: str  # this one's id
    seating: Seating
    games: list[str]  # their ids; the last is being played
    number: int = 0  # of that game
    choice: Choice = field(default_factory=Choice)
    agreed: bool = False  # another device is known to have heard of that choice
    serial: int = 0  # of this device's last letter
    heard: dict[str, int] = field(default_factory=dict)  # the others' last serials
    linked: str = ""  # the moves' stamp when a link last went out or came in
    posted: int = 0  # the number of the last choice under which this device used the mailbox
    fixed: int = 0  # so many moves are known elsewhere
    seen: dict[str, int] = field(default_factory=dict)  # by game, if more have come than were shown
    dispute: str = ""  # a letter that waits for the players' decision
    turn: str = ""  # what the home screen asks of this device: one of TURNS

    @property
    def key(self) -> str:
        return PARTIES + self.secret

    def dump(self) -> str:
        return stored.dump({"version": VERSION, **vars(self)})


def parties(store: Store) -> list[Party]:
    """All of them. One whose game has been deleted is deleted too."""
    found = []
    for secret in store.storage.names(PARTIES):
        party = store.storage.read(PARTIES + secret, read_party)
        if party and store.has_game(party.games[-1]):
            found.append(party)
        elif party:
            store.storage.remove(party.key)
    return found


def read_party(data: object) -> Party:
    fields = stored.check_version(data, VERSION)

    def counts(name: str) -> dict[str, int]:
        return {key: integer(n, name) for key, n in typed(fields.get(name), dict, name).items()}

    return Party(
        secret=matching(fields.get("secret"), SECRET, "secret"),
        device=matching(fields.get("device"), DEVICE, "device"),
        seating=read_seating(fields.get("seating")),
        games=[matching(each, ID, "games") for each in items(fields.get("games"), "games", 1)],
        number=integer(fields.get("number"), "number"),
        choice=read_choice(fields.get("choice")),
        agreed=typed(fields.get("agreed"), bool, "agreed"),
        serial=integer(fields.get("serial"), "serial"),
        heard=counts("heard"),
        linked=typed(fields.get("linked"), str, "linked"),
        posted=integer(fields.get("posted"), "posted"),
        fixed=integer(fields.get("fixed"), "fixed"),
        seen=counts("seen"),
        dispute=typed(fields.get("dispute"), str, "dispute"),
        turn=one_of(fields.get("turn"), TURNS, "turn"),
    )


def read_choice(data: object) -> Choice:
    number, way = items(data, "choice", 2, 2)
    return Choice(integer(number, "choice"), one_of(way, WAYS, "choice"))
