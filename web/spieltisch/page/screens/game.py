"""Opens a stored game at the table."""

from ..games import game_coach, game_table
from ..screen import Context, NotFound
from ..table.screen import Table


def open_game(app: Context, game_id: str) -> Table:
    match = app.store.load(game_id)
    if match is None:
        raise NotFound(game_id)
    return Table(app, match, game_table(match.game), lambda: game_coach(match.game))
