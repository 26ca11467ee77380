"""Keeps the screen on."""

import asyncio
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException, create_proxy


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._asking: asyncio.Task[None] | None = None
        # Browsers drop the lock with a hidden page, and Safari grants the first only after a tap.
        ask_again = create_proxy(lambda _event: self.want(self._wanted))
        for name in ("visibilitychange", "click"):
            document.addEventListener(name, ask_again)

    def want(self, wanted: bool) -> None:
        self._wanted = wanted
        held = self._lock and not self._lock.released
        if held and not wanted:
            self._lock.release()
            self._lock = None
        elif wanted and not (held or self._asking or document.hidden):
            self._ask()

    def _ask(self) -> None:
        if hasattr(navigator, "wakeLock"):
            self._asking = asyncio.ensure_future(self._take(navigator.wakeLock.request("screen")))

    async def _take(self, request: Any) -> None:
        try:
            self._lock = await request
        except JsException:  # no tap yet, or the battery is low
            return
        finally:
            self._asking = None
        if not self._wanted:
            self.want(False)
