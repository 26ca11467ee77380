"""What this browser promises about stored data."""

import asyncio
from typing import Any

from js import navigator, window
from pyodide.ffi import JsException


class BrowserDurability:
    def forgets_tabs(self) -> bool:
        # Every browser on an iPad is Safari inside, and names Apple as its vendor.
        installed = getattr(navigator, "standalone", False) is True
        installed = installed or window.matchMedia("(display-mode: standalone)").matches
        return str(navigator.vendor).startswith("Apple") and not installed

    def asks_the_player(self) -> bool:
        return "Firefox/" in navigator.userAgent

    def ask_to_persist(self) -> None:
        self._asking = asyncio.ensure_future(_storage_says("persist"))

    async def persists(self) -> bool:
        return await _storage_says("persisted")

    def needs_a_tap_to_share(self) -> bool:
        activation: Any = getattr(navigator, "userActivation", None)
        return hasattr(navigator, "canShare") and bool(activation) and not activation.isActive


async def _storage_says(question: str) -> bool:
    try:
        return bool(await getattr(navigator.storage, question)())
    except (JsException, AttributeError):  # no such thing without HTTPS
        return False
