"""Games with real cards. They are small and count in no record, so they live in the settings."""

from typing import Any, NamedTuple

from pygame_core.games import PACKAGES, player_counts
from pygame_core.match import Player
from pygame_core.series import Series

from .games import Summary
from .store import Store


class RealGame(NamedTuple):
    game: str
    names: list[str]
    options: dict[str, Any]
    date: str
    seed: int  # of the die
    log: list[str]
    over: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(name, colour=seat) for seat, name in enumerate(self.names))


def real_game(store: Store, game_id: str) -> RealGame | None:
    """None if there is none, or a backup has brought something else."""
    match store.settings.real_games.get(game_id):
        case {
            "game": str(game), "names": [*names], "options": dict(options), "date": str(date),
            "seed": int(seed), "log": [*log], "over": bool(over),
        } if game in PACKAGES and len(names) in player_counts(game):  # fmt: skip
            return RealGame(game, [*map(str, names)], options, date, seed, [*map(str, log)], over)
    return None


def keep(store: Store, game_id: str, game: RealGame | None) -> None:
    """Store this game or, for None, delete it. Other games that are over are dropped."""
    others = {
        key: other
        for key, other in store.settings.real_games.items()
        if key != game_id and not other.get("over")
    }
    store.change_settings(real_games=others | ({game_id: game._asdict()} if game else {}))


def running(store: Store) -> list[Summary]:
    return [
        Summary(key, game.game, "", game.players, game.date, Series(), practice=False, real=True)
        for key in store.settings.real_games
        if (game := real_game(store, key)) and not game.over
    ]
