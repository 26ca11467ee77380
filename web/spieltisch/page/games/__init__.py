"""Finds a game's own parts of the page: its folder has the modules `setup` and `table`."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..screen import NotFound
from ..ui.names import GAME_NAMES

if TYPE_CHECKING:
    from ..table.viewer import GameTable
    from .plan import GameSetup


def game_setup(game: str) -> "GameSetup":
    if game not in GAME_NAMES:
        raise NotFound(game)
    setup: GameSetup = import_module(f".{game}.setup", __package__).SETUP
    return setup


def game_table(game: str) -> "GameTable":
    table: GameTable = import_module(f".{game}.table", __package__).TABLE
    return table
