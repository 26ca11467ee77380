"""A finger or the mouse, held down and moved over a `[data-pan]` SVG."""

from collections.abc import Callable
from typing import Any

from js import document
from pyodide.ffi import create_proxy

_EVENTS = ("pointermove", "pointerup", "pointercancel")


def pan(element: Any, down: Any, moved: Callable[[float, float], object]) -> None:
    """Report each step, in the SVG's own units, until the pointer comes up."""
    scale, pointer = element.getScreenCTM().a, down.pointerId
    x, y = down.clientX, down.clientY

    def follow(event: Any) -> None:
        nonlocal x, y
        if event.pointerId != pointer:
            return
        if event.type == "pointermove":
            moved((event.clientX - x) / scale, (event.clientY - y) / scale)
            x, y = event.clientX, event.clientY
        else:
            for name in _EVENTS:
                document.removeEventListener(name, listener)
            listener.destroy()

    listener = create_proxy(follow)
    for name in _EVENTS:
        document.addEventListener(name, listener)
