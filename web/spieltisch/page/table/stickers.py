"""The challenges of every game, and handing out their stickers."""

from collections.abc import Sequence
from functools import partial

import htpy as h

from pygame_core.match import LEVELS, Match
from pygame_core.series import ranking

from ..storage.profile import seated
from ..storage.profiles import Profiles
from ..storage.store import Store
from ..ui.i18n import _, listed
from ..ui.names import character_name
from ..ui.stickers import Challenge, sticker
from .play import Play


def shared_challenges() -> list[Challenge]:
    against = [
        Challenge(
            level,
            None,
            character_name(level),
            _("Win against {name}.").format(name=character_name(level)),
            partial(_has_beaten, level),
        )
        for level in LEVELS
    ]
    return [
        Challenge(
            "played", "party-popper", _("One of us"), _("Play a game to its end."), lambda *_: True
        ),
        *against,
        Challenge("series", "trophy", _("Champion"), _("Win a series."), _has_won_the_series),
    ]


def _has_beaten(level: str, match: Match, seat: int) -> bool:
    winners = match.state.winners()
    losers = [player for other, player in enumerate(match.players) if other not in winners]
    return seat in winners and any(player.level == level for player in losers)


def _has_won_the_series(match: Match, seat: int) -> bool:
    if match.series.rounds == 1 or match.series_goes_on or len(match.players) == 1:
        return False
    standings = ranking(match.rounds(), len(match.players))
    return any(each.place == 1 and each.colour == match.players[seat].colour for each in standings)


class Stickers:
    """Those that the people at this device have just earned."""

    def __init__(self, play: Play, store: Store) -> None:
        self._play, self._profiles = play, Profiles(store)
        self._earned: dict[str, list[str]] = {}  # the names, by challenge

    def _challenges(self) -> Sequence[Challenge]:
        return [*shared_challenges(), *self._play.game.challenges()]

    def hand_out(self) -> None:
        match = self._play.match
        if match.state.actor is not None or match.customs.practice:
            return
        people = seated(self._profiles.all(), match.players, match.date)
        for seat in self._play.people_here:
            person = people[seat]
            met = [each.key for each in self._challenges() if each.is_met(match, seat)]
            if new := [key for key in met if key not in person.stickers]:
                self._profiles.put(person._replace(stickers=(*person.stickers, *new)))
            for key in new:
                self._earned.setdefault(key, []).append(person.name)

    def html(self) -> h.Node:
        new = [each for each in self._challenges() if each.key in self._earned]
        names = list(dict.fromkeys(name for names in self._earned.values() for name in names))
        return (
            bool(new)
            and h.a(".new-stickers", href="#/stickers")[
                map(sticker, new),
                h.span[
                    h.strong[_("New stickers for {names}!").format(names=listed(names))],
                    h.small[" · ".join(each.title for each in new)],
                ],
            ]
        )
