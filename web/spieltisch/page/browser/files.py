"""Files and text on their way in and out."""

import asyncio
from typing import Any

from js import URL, File, Object, Uint8Array, document, navigator
from pyodide.ffi import JsException, to_js

REVOKE_SECONDS = 60


def _object(**fields: Any) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)


class PickedFile:
    def __init__(self, file: Any) -> None:
        self.file = file
        self.name: str = file.name
        self.size: int = file.size

    async def read(self) -> bytes:
        return bytes((await self.file.arrayBuffer()).to_bytes())


async def share_file(name: str, data: bytes, mime: str) -> None:
    content = Uint8Array.new(len(data))
    content.assign(data)
    file = File.new(to_js([content]), name, _object(type=mime))
    offer = _object(files=[file])
    if hasattr(navigator, "canShare") and navigator.canShare(offer):
        try:
            await navigator.share(offer)
        except JsException as error:
            if error.name == "AbortError":  # the player closed the sheet
                return
        else:
            return
    link = document.createElement("a")
    link.href, link.download = URL.createObjectURL(file), name
    link.click()
    asyncio.get_event_loop().call_later(REVOKE_SECONDS, URL.revokeObjectURL, link.href)


async def copy_text(text: str) -> bool:
    try:
        await navigator.clipboard.writeText(text)
    except (JsException, AttributeError):
        return False
    return True
