"""Quiet sounds, made from a few fading tones each, so that there are no files to fetch."""

import asyncio
from functools import cache
from typing import Any

from js import navigator, window

from ..ui.host import Sound

VOLUME = 0.07
AFTER_THE_FRAME = 0.05  # seconds; the picture of a move goes first

# Start and length in seconds, and pitch in hertz.
_TONES: dict[Sound, list[tuple[float, float, int]]] = {
    "roll": [(0, 0.04, 310), (0.09, 0.04, 390), (0.2, 0.04, 270), (0.34, 0.06, 340)],
    "double": [(0, 0.04, 310), (0.2, 0.04, 270), (0.5, 0.2, 784), (0.6, 0.2, 988), (0.7, 1, 1319)],
    "card": [(0, 0.08, 220)],
    "good": [(0, 0.18, 659), (0.1, 0.3, 880)],
    "bad": [(0, 0.16, 262), (0.13, 0.26, 208)],
    "fight": [(0, 0.1, 196), (0.12, 0.1, 196), (0.24, 0.3, 294)],
    "win": [(0, 0.2, 523), (0.14, 0.2, 659), (0.28, 0.2, 784), (0.42, 0.7, 1047)],
}


@cache
def _context() -> Any:
    return window.AudioContext.new()


def prepare() -> None:
    """Opening the audio device takes several frames, which the first move should not wait for."""
    if hasattr(window, "AudioContext"):
        asyncio.get_event_loop().call_later(AFTER_THE_FRAME, _context)


def play(sound: Sound) -> None:
    touched = not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
    if not touched or not hasattr(window, "AudioContext"):
        return
    context = _context()
    if context.state != "running":
        context.resume()  # Safari allows this only during a tap
    asyncio.get_event_loop().call_later(AFTER_THE_FRAME, _strike, context, sound)


def _strike(context: Any, sound: Sound) -> None:
    for delay, length, pitch in _TONES[sound]:
        start = context.currentTime + delay
        tone, fader = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.value = pitch
        fader.gain.setValueAtTime(VOLUME, start)
        fader.gain.exponentialRampToValueAtTime(0.001, start + length)
        tone.connect(fader).connect(context.destination)
        tone.start(start)
        tone.stop(start + length)
