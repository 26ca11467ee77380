"""Far apart: sealed letters in a topic of an ntfy server, one for each hand-over."""

import asyncio
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from contextlib import closing, suppress
from hashlib import sha256
from itertools import count

from pygame_core import stored
from pygame_core.errors import Problem

from ..ui.connections import Stream
from .codes import Parts, split
from .letters import Stamp
from .way import Office, Status, Way

PART_SIZE = 2900  # sealed and in base64, it stays under ntfy's 4,096 bytes
NEWEST = 8  # of the letters that wait, older ones than these hold nothing more
MOST_ANSWERS = 3  # to one letter, or two devices that cannot agree would never stop
SILENCE_SECONDS = 100  # ntfy sends a keep-alive every 45
ECHO_SECONDS = 10  # a live connection brings our own letter back
PAUSES = (5, 10, 20, 40, 60)  # ntfy.sh allows one more request every 5 to 10 seconds
DAILY_LIMIT, DAILY_LIMIT_PAUSE = "42908", 600


class Trouble(Exception):
    def __init__(self, status: int, text: str = "") -> None:
        self.status: Status = "limited" if status == 429 else "offline"
        self.for_today = status == 429 and DAILY_LIMIT in text


class Mailbox(Way):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._net, secret = office.host.connections, office.copy.party.secret
        self._url = f"{self._net.mailbox}/{sha256(f'topic {secret}'.encode()).hexdigest()[:32]}"
        self._key = sha256(f"key {secret}".encode()).digest()
        self._parts = Parts()
        self._has_looked = False
        self._latest: Stamp | None = None  # of the last letter in the box
        self._answered: Counter[tuple[Stamp, Stamp | None]] = Counter()
        self._expired = ""  # the moves' stamp when our letters were found gone
        self._again = False
        self._last_id = ""
        self._troubles: dict[str, Status] = {}  # by task
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._stream: Stream | None = None

    @property
    def status(self) -> Status:
        if self._troubles:
            return self._troubles.get("post") or self._troubles["listen"]
        return "sent" if self._has_looked and not self._is_due() else "sending"

    @property
    def has_expired(self) -> bool:
        """Has the wait outlasted the server's memory? Then a letter may be missed every time."""
        return self._expired == self.copy.stamp.moves

    def send(self, again: bool = False) -> None:
        self._again |= again
        posting = self._tasks.get("post")
        if self._has_looked and self._is_due() and (not posting or posting.done()):
            self._tasks["post"] = self.office.spawn(self._post())

    def listen(self, on: bool) -> None:
        self._stop("listen", "watch")
        if on:
            self._stop(*self._troubles)  # a post that waits tries again now
            self._answered.clear()
            self._tasks["listen"] = self.office.spawn(self._listen())

    def close(self) -> None:
        self._stop(*self._tasks)

    def _stop(self, *names: str) -> None:
        for name in names:
            self._troubles.pop(name, None)
            if task := self._tasks.pop(name, None):
                task.cancel()

    # Sending

    def _is_due(self) -> bool:
        stamp, latest = self.copy.stamp, self._latest
        if self._again or self.copy.party.dispute:
            return self._again
        if stamp == latest or self._answered[stamp, latest] >= MOST_ANSWERS:
            return False
        return self.copy.handed_over or not latest or latest.frame != stamp.frame

    async def _post(self) -> None:
        failures = count()
        while self._is_due():
            stamp, latest = self.copy.stamp, self._latest
            try:
                for part in split(self.copy.write(deck=False), PART_SIZE):
                    await self._post_part(part)
            except Trouble as trouble:
                await self._back_off("post", trouble, next(failures))
                continue
            self.copy.party.posted = self.copy.party.choice.number
            self.copy.keep()
            self._answered[stamp, latest] += 1
            self._again = False
            if self._latest == latest:
                self._latest = stamp
        self._troubles.pop("post", None)
        self.office.changed()

    async def _post_part(self, part: str) -> None:
        body = urlsafe_b64encode(await self._net.seal(self._key, part.encode())).decode()
        last_id = self._last_id
        await self._request("?firebase=no", body)
        if self._stream and self._last_id == last_id:
            self._watch(ECHO_SECONDS)

    # Receiving

    async def _listen(self) -> None:
        failures = count()
        while True:
            try:
                await self._look()
                since = self._last_id or "all"
                with closing(self._net.events(f"{self._url}/sse?since={since}")) as self._stream:
                    self._watch(SILENCE_SECONDS)
                    while (event := await self._stream.receive()) is not None:
                        failures = count()
                        self._watch(SILENCE_SECONDS)
                        if code := await self._open(event):
                            self._deliver([code])
                raise Trouble(0)
            except Trouble as trouble:
                await self._back_off("listen", trouble, next(failures))

    async def _look(self) -> None:
        """Fetch all that waits. If our last letter has expired, that shows, and it goes again."""
        events = (await self._request("/json?poll=1&since=all")).splitlines()
        codes = [await self._open(event) for event in events]
        self._troubles.pop("listen", None)
        self._latest, self._has_looked = None, True
        if not any(codes) and self.copy.party.posted == self.copy.party.choice.number:
            self._expired = self.copy.stamp.moves
        self._deliver([code for code in codes if code][-NEWEST:])

    def _deliver(self, codes: list[str]) -> None:
        for code in codes:
            self._latest = self.office.deliver(code) or self._latest
        self.office.changed()

    async def _open(self, event: str) -> str | None:
        """The letter that this event completes. Anything may have been posted to the topic."""
        with suppress(Problem, ValueError, KeyError, TypeError):
            fields = stored.typed(stored.parse(event), dict, "event")
            if fields["event"] == "message":
                self._last_id = stored.matching(fields["id"], r"\w{1,64}", "id")
                part = await self._net.unseal(self._key, urlsafe_b64decode(fields["message"]))
                return self._parts.add(part.decode()) if part else None
        return None

    def _watch(self, seconds: float) -> None:
        """Hang up unless something comes in that time: a dead connection can look open."""

        async def hang_up(stream: Stream | None) -> None:
            await self.office.host.sleep(seconds)
            if stream:
                stream.close()

        self._stop("watch")
        self._tasks["watch"] = self.office.spawn(hang_up(self._stream))

    async def _request(self, path: str, body: str | None = None) -> str:
        status, text = await self._net.request(self._url + path, body)
        if status != 200:
            raise Trouble(status, text)
        return text

    async def _back_off(self, task: str, trouble: Trouble, failures: int) -> None:
        self._troubles[task] = trouble.status
        self.office.changed()
        pause = PAUSES[min(failures, len(PAUSES) - 1)]
        await self.office.host.sleep(DAILY_LIMIT_PAUSE if trouble.for_today else pause)
