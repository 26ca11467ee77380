"""A shared match on this table: own moves go out once saved, and the others' are shown in turn."""

from collections.abc import Callable

from pygame_core.match import Match

from ...devices.exchange import Exchange
from ...storage.store import Store
from ...ui.host import Host
from ..play import Events, Play
from ..viewer import GameTable


class SharedPlay(Play):
    """While moves arrive, `match` is an earlier state than the stored one, and is never saved."""

    def __init__(
        self,
        exchange: Exchange,
        match: Match,
        game: GameTable,
        store: Store,
        host: Host,
        changed: Callable[[Events], None],
    ) -> None:
        self.exchange, self._newest = exchange, match
        seen = exchange.copy.party.seen.get(match.id)
        super().__init__(match if seen is None else match.copy(seen), game, store, host, changed)
        self.session.elsewhere = exchange.copy.elsewhere(match)
        self._queue()

    @property
    def waits_on(self) -> str:
        return "dispute" if self.exchange.copy.party.dispute else super().waits_on

    @property
    def reseated(self) -> bool:
        """Has a seat come to this device, left it, or gone to the computer?"""
        newest = self._newest
        elsewhere = self.exchange.copy.elsewhere(newest)
        return (newest.players, elsewhere) != (self.match.players, self.session.elsewhere)

    def can_undo(self) -> bool:
        self.session.fixed = self.exchange.copy.party.fixed
        return self.match is self._newest and super().can_undo()

    def catch_up(self, paused: bool) -> None:
        """Learn what has been stored since. If the table was waiting for it, it shows at once."""
        waited, shown = self.waits_on == "device" and not paused, self.match
        self.live = self.exchange.way_name == "room"
        self._newest = self.exchange.copy.game(shown.id) or self._newest
        if self.reseated:
            return
        self._queue()
        if waited and self.waits_on == "arrival":
            self.move(self.session.arriving[0])
        elif self.match is not shown:
            self.scene = self.scene if self.match.log == shown.log else None
            self.changed(())

    def _queue(self) -> None:
        shown, log = self.match.log, self._newest.log
        follows = log[: len(shown)] == shown and not self.match.over
        self.session.arriving = log[len(shown) :] if follows else []
        if not self.session.arriving:
            self._show_newest()

    def _show_newest(self) -> None:
        self.session.match, self.session.arriving = self._newest, []
        copy = self.exchange.copy
        if copy.party.seen.pop(self.match.id, None) is not None:
            copy.keep()

    def end_early(self) -> None:
        self._show_newest()
        super().end_early()

    def follow(self, newer: Match) -> None:
        if (newest := self.exchange.copy.game(newer.id) or newer) is self._newest:
            return  # it is known, and being shown
        self._newest = newest
        self.scene, self.watching = None, True
        self._show_newest()
        self.changed(())

    def _save(self) -> bool:
        if self.match is not self._newest:
            self._queue()
            return True
        if saved := super()._save():
            self.exchange.update()
        return saved

    def next_round(self) -> Match:
        again = self.exchange.copy.game(self.exchange.next_game(self.match))
        self.exchange.update()
        return again or self.exchange.copy.match
