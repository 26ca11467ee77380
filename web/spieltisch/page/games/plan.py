"""What has been chosen for a new game. The last plan of each game is kept for the next."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from htpy import Node

from pygame_core.games import player_counts
from pygame_core.match import LEVELS, Customs, Match, Player
from pygame_core.series import Series

from ..screen import Context
from ..ui.names import player_names
from . import game_setup

NAME_LENGTH = 40
ROUNDS = range(1, 7)


@dataclass
class Seat:
    name: str = ""
    level: str = ""  # empty for a person


@dataclass
class Plan:
    game: str
    seats: list[Seat] = field(default_factory=lambda: [Seat(), Seat(level="normal")])
    choices: dict[str, str] = field(default_factory=dict)  # the game's own; a switch is "on" or ""
    rounds: int = 1
    own_dice: bool = False

    @property
    def people(self) -> int:
        return sum(not seat.level for seat in self.seats)

    def players(self) -> list[Player]:
        return [
            Player("" if seat.level else seat.name.strip(), seat.level or None, colour)
            for colour, seat in enumerate(self.seats)
        ]

    def twin(self) -> int | None:
        """The first seat whose name an earlier one has: the records go by name."""
        names = [name.casefold() for name in player_names(self.players())]
        return next((seat for seat, name in enumerate(names) if name in names[:seat]), None)


class GameSetup(NamedTuple):
    """A game's part of the set-up. Its inputs are named "choose", with their key as `arg`."""

    fields: Callable[[Plan, Context], Node]
    options: Callable[[Plan, Context], dict[str, Any]]  # for the engine
    has_dice: Callable[[Plan], bool]
    guided: dict[str, str]  # the choices of the guided game


def last_plan(app: Context, game: str) -> Plan:
    """The plan last used. A backup may have brought anything, so what is odd is left out."""
    counts, plan = player_counts(game), Plan(game)
    match app.store.settings.setups.get(game):
        case {"seats": [*seats], "choices": {**choices}, "rounds": int(rounds), "own_dice": dice}:
            sound = [seat for stored in seats if (seat := _seat(stored))]
            if len(sound) in counts:
                plan.seats = sound
            plan.choices = {str(k): text for k, text in choices.items() if isinstance(text, str)}
            plan.rounds = rounds if rounds in ROUNDS else 1
            plan.own_dice = dice is True
    return plan


def _seat(stored: object) -> Seat | None:
    match stored:
        case {"name": str(name), "level": str(level)} if level in ("", *LEVELS):
            return Seat(name[:NAME_LENGTH], level)
    return None


def remember(app: Context, plan: Plan) -> None:
    app.change_settings(setups={**app.store.settings.setups, plan.game: asdict(plan)})


def begin(app: Context, plan: Plan, guided: bool = False) -> None:
    """Start the match, in place of this screen, so that Back from the table leads home."""
    setup = game_setup(plan.game)
    match = Match(
        plan.game,
        plan.players(),
        setup.options(plan, app),
        id=app.new_id(),
        date=app.host.now(),
        series=Series(plan.rounds),
        customs=Customs(own_dice=plan.own_dice and setup.has_dice(plan), guided=guided),
    )
    app.store.save(match)
    app.go(f"#/game/{match.id}", replace=True)
