"""One party at this device: its copy of the games, joined to the way that its players chose."""

from collections.abc import Callable

from pygame_core.errors import Problem
from pygame_core.match import Match
from pygame_core.seating import NOBODY, seats_of

from ..ui.connections import Channel
from ..ui.host import Host
from .copy import Copy, Outcome
from .letters import Letter, Stamp, read_letter
from .link import Link
from .mailbox import Mailbox
from .party import Choice
from .room import Room
from .way import Office, Spawn, Way

WAYS: dict[str, type[Way]] = {"link": Link, "mailbox": Mailbox, "room": Room}


class Exchange:
    """`changed` is called after whatever does not come from a tap."""

    def __init__(self, copy: Copy, host: Host, spawn: Spawn, changed: Callable[[], object]) -> None:
        self.copy, self._host, self._tell = copy, host, changed
        self._office = Office(copy, self._deliver, self._changed, host, spawn)
        self.way: Way = Link(self._office)
        self.listening = False
        self.refusal = ""  # why the last letter that came by itself was refused

    @property
    def way_name(self) -> str:
        """Empty until one is chosen. A site without a mailbox does with links."""
        chosen = self.copy.party.choice.way
        return "link" if chosen == "mailbox" and not self._host.connections.mailbox else chosen

    @property
    def invited(self) -> list[int]:
        """The seats that nobody has taken yet."""
        return seats_of(self.copy.match.players, self.copy.party.seating, NOBODY)

    @property
    def owes_a_link(self) -> bool:
        """Do the others wait for a link? One also tells them that the mailbox is now the way."""
        copy = self.copy
        if not copy.elsewhere(copy.match):
            return False
        if isinstance(self.way, Link):
            return self.way.status == "unsent"
        return isinstance(self.way, Mailbox) and not (copy.party.agreed or copy.party.linked)

    def listen(self, on: bool) -> None:
        self.listening = on
        self.way.listen(on)

    def update(self, again: bool = False) -> None:
        """After any change: go on with a series, send what is due, and mark the home screen."""
        copy, wanted = self.copy, WAYS.get(self.way_name, Link)
        if (match := copy.match).over and match.series_goes_on:
            self.next_game(match)
        if type(self.way) is not wanted:
            self.way.give_way()
            self.way = wanted(self._office)
            self.way.listen(self.listening)
        self.way.send(again)
        party = copy.party
        if party.dispute or not copy.handed_over:
            party.turn = "decide" if party.dispute else "move"
        elif self.owes_a_link:
            party.turn = "send"
        elif not isinstance(self.way, Mailbox) or self.way.status == "sent":
            party.turn = ""
        elif party.turn:
            party.turn = "post"
        copy.keep()

    # What the players do

    def choose(self, way: str) -> None:
        party = self.copy.party
        if party.choice.way != way:
            party.choice, party.agreed, party.linked = (
                Choice(party.choice.number + 1, way),
                False,
                "",
            )
            self.copy.keep()
        self.update()

    def connect(self, channel: Channel) -> None:
        self.choose("room")
        assert isinstance(self.way, Room)
        self.way.add(channel)

    def link_sent(self, letter: str) -> None:
        self.copy.party.linked = read_letter(letter).stamp.moves
        self.copy.keep()
        self.update()

    def give_seat(self, colour: int, holder: str) -> None:
        """The others are told, unless a free seat is taken: the next move will tell them that."""
        was_free = self.copy.party.seating[colour].holder == NOBODY
        self.copy.give_seat(colour, holder)
        self.update(again=not was_free)

    def settle(self, take_theirs: bool, keep_seats: bool = True) -> None:
        self.copy.settle(take_theirs, keep_seats)
        self.update(again=True)

    def next_game(self, after: Match) -> str:
        return self.copy.next_game(after, self._host.now())

    # What comes in

    def receive(self, letter: Letter) -> Outcome:
        """Raises `MessageError`, and then changes nothing."""
        outcome = self.copy.receive(letter)
        party, stamp = self.copy.party, self.copy.stamp
        if outcome in ("news", "same") and letter.stamp.moves == stamp.moves:
            party.linked = stamp.moves
        if outcome != "own":
            self.refusal = ""
        return outcome

    def _deliver(self, code: str) -> Stamp | None:
        try:
            letter = read_letter(code)
            if letter.secret != self.copy.party.secret:
                raise Problem("other_match", "the letter is another party's")
            self.receive(letter)
        except Problem as problem:
            self.refusal = problem.reason
            return None
        return letter.stamp

    def _changed(self) -> None:
        self.update()
        self._tell()
