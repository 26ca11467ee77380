"""What levels, paces and players are called."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .i18n import _

if TYPE_CHECKING:
    from pygame_core.match import Player


def level_name(level: str) -> str:
    return {"easy": _("Easy"), "normal": _("Normal"), "expert": _("Expert")}[level]


def pace_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}


def player_names(players: Sequence["Player"]) -> list[str]:
    """By seat. A player without a name gets one in the page's language."""
    computers = sorted(player.colour for player in players if player.level)

    def name(player: "Player") -> str:
        if player.name:
            return player.name
        if player.level is None:
            return _("Player {number}").format(number=player.colour + 1)
        if len(computers) == 1:
            return _("Computer")
        return _("Computer {number}").format(number=computers.index(player.colour) + 1)

    return [name(player) for player in players]
