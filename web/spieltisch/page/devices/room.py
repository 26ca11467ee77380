"""In the same room: a letter for every move, over WebRTC. Each device passes on what it hears."""

from dataclasses import dataclass

from pygame_core.seating import COMPUTER, NOBODY

from ..ui.connections import Channel
from .way import Office, Status, Way

BEAT = "="  # then the sender's stamp, and the devices that can be reached through it
BEAT_SECONDS = 4
MISSED_BEATS = 3


@dataclass(eq=False)
class Peer:
    channel: Channel
    has: str = ""  # the stamp that it last told us of
    sent: str = ""  # the stamp that it was last sent
    reaches: tuple[str, ...] = ()
    silent: int = 0  # for so many beats


class Room(Way):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._peers: list[Peer] = []

    def add(self, channel: Channel) -> None:
        """A device that has just been paired."""
        self._peers.append(peer := Peer(channel))
        self.office.spawn(self._talk(peer))
        self.send()

    @property
    def missing(self) -> set[str]:
        """The devices that hold a seat, and cannot be reached."""
        holders = {claim.holder for claim in self.copy.party.seating}
        return holders - {COMPUTER, NOBODY, *self._reached()}

    @property
    def status(self) -> Status:
        if any(not peer.reaches for peer in self._awake()):
            return "sending"  # it has yet to say who it is
        if self.missing or not self._awake():
            return "apart"
        stamp = self._stamp()
        return "arrived" if all(peer.has == stamp for peer in self._awake()) else "sending"

    def send(self, again: bool = False) -> None:
        stamp = self._stamp()
        due = [peer for peer in self._peers if again or stamp not in (peer.has, peer.sent)]
        if due and not self.copy.party.dispute:
            letter = self.copy.write(deck=not all(peer.has for peer in due))
            for peer in due:
                peer.sent = stamp
                peer.channel.send(letter)

    def give_way(self) -> None:
        """A last letter names the new way. Closing at once could lose it."""

        async def close_soon() -> None:
            await self.office.host.sleep(BEAT_SECONDS)
            self.close()

        self.send()
        self.office.spawn(close_soon())

    def close(self) -> None:
        for peer in self._peers:
            peer.channel.close()

    def _awake(self) -> list[Peer]:
        return [peer for peer in self._peers if peer.silent < MISSED_BEATS]

    def _reached(self, but: Peer | None = None) -> set[str]:
        others = (peer.reaches for peer in self._awake() if peer is not but)
        return {self.copy.party.device}.union(*others)

    def _stamp(self) -> str:
        return "".join(self.copy.stamp)

    async def _talk(self, peer: Peer) -> None:
        beating = self.office.spawn(self._beat(peer))
        try:
            while (text := await peer.channel.receive()) is not None:
                self._hear(peer, text)
        finally:
            beating.cancel()
            self._peers = [each for each in self._peers if each is not peer]
        self.office.changed()

    def _hear(self, peer: Peer, text: str) -> None:
        status, reached, peer.silent = self.status, self._reached(), 0
        if text.startswith(BEAT):
            peer.has, *reaches = text.removeprefix(BEAT).split(" ")
            peer.reaches = tuple(reaches)
            self.send()
        elif stamp := self.office.deliver(text):
            peer.has = "".join(stamp)
            self._send_beat(peer)
        if self._reached() != reached:
            for each in self._peers:
                self._send_beat(each)
        # The status shows only after a hand-over, and drawing for it would slow down each tap.
        shows = self.status != status and self.copy.handed_over
        if shows or not text.startswith(BEAT) or self._reached() != reached:
            self.office.changed()

    def _send_beat(self, peer: Peer) -> None:
        peer.channel.send(" ".join([BEAT + self._stamp(), *self._reached(but=peer)]))

    async def _beat(self, peer: Peer) -> None:
        """A channel to a locked screen still looks open, and may well come back."""
        while True:
            self._send_beat(peer)
            await self.office.host.sleep(BEAT_SECONDS)
            peer.silent += 1
            if peer.silent == MISSED_BEATS:
                self.office.changed()
