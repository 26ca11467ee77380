"""Goldiges Quadrat's part of the table."""

from pygame_core.quadrat.view import Event, Guessed, Passed, Placed, Rolled

from ...table.viewer import GameTable, Scene
from ...ui.host import Sound
from . import INFO, words
from .board import board
from .lessons import lessons
from .prompt import prompt

REVEAL = Scene(seconds=2.4, vital=True)


def _sound(event: Event) -> Sound | None:
    match event:
        case Rolled():
            return "roll"
        case Guessed():
            return "good" if event.guess == event.digit else "bad"
        case Placed() if event.bonus:
            return "good"
        case Passed():
            return None
    return "card"


def _pleased(event: Event) -> dict[int, bool]:
    match event:
        case Placed(seat) | Passed(seat):
            return {seat: isinstance(event, Placed)}
        case Guessed(seat, guess, digit):
            return {seat: guess == digit}
    return {}


TABLE = GameTable(
    info=INFO,
    board=board,
    prompt=prompt,
    tell=words.tell,
    sound=_sound,
    refusal=words.refusal,
    scene=lambda events: REVEAL if any(isinstance(event, Guessed) for event in events) else None,
    verdict=words.verdict,
    tally=words.tally,
    lessons=lessons,
    pleased=_pleased,
    turn_lost=lambda view: view.moves == ("pass",),
)
