"""Nim on the page."""

from spieltisch.page.ui.game_info import GameInfo

INFO = GameInfo(
    "nim",
    "Nim",
    author="Charles Bouton",
    year=1901,
    tagline=lambda: "Take the last stick.",
    variants=lambda: {"short": "Ten sticks", "long": "Twenty-one sticks"},
)
