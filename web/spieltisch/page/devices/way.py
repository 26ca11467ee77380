"""The interface of the three ways in which letters travel."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple

from ..ui.host import Host
from .copy import Copy
from .letters import Stamp

Status = Literal["unsent", "sending", "sent", "arrived", "offline", "limited", "apart"]
"""How it stands with this device's last move. "apart": a device in the room is not connected."""

Spawn = Callable[[Coroutine[Any, Any, Any]], asyncio.Task[Any]]


class Office(NamedTuple):
    """What a way works with."""

    copy: Copy  # writes the letters
    deliver: Callable[[str], Stamp | None]  # takes a letter; gives its stamp, if it is readable
    changed: Callable[[], object]  # for after letters, and when the status may have changed
    host: Host
    spawn: Spawn


class Way:
    def __init__(self, office: Office) -> None:
        self.office, self.copy = office, office.copy

    @property
    def status(self) -> Status:
        raise NotImplementedError

    def send(self, again: bool = False) -> None:
        """Send what the others lack, if it is time. `again`: whatever they are thought to have."""

    def listen(self, on: bool) -> None:
        """Start listening afresh, since a connection that has slept may be dead; or stop."""

    def give_way(self) -> None:
        """Another way takes over."""
        self.close()

    def close(self) -> None:
        """Hang up for good."""
