"""A match at the table: every move passes through here, and what needs no tap plays itself."""

import asyncio
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from pygame_core.match import Match, formality
from pygame_core.state import CHANCE, Move, State

from ..games import game_table
from ..screen import Context
from .thinking import computer_move
from .viewer import Scene

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.45}
# Seconds before a move that plays itself. They also give a person time to undo a slip.
BEAT, SETTING_UP_BEAT, FORMALITY_BEAT = 1.4, 0.3, 1.7
READING_BEAT = 3.0  # a person is to read why the turn is lost
SHORTEST_VITAL_SCENE = 1.4


class Flow:
    """At most one automatic step is pending, and every change cancels it."""

    def __init__(self, app: Context, match: Match, changed: Callable[[tuple[Any, ...]], None]):
        self.app, self.match, self.game = app, match, game_table(match.game)
        self.changed = changed  # gets the new events
        self.scene: Scene | None = None
        self.skipping = False
        self.watching = False  # another tab is playing, and this one leaves the computer to it
        self.helped: dict[int, int] = {}  # seats being set up for, and the log's length at the tap
        # Apart, so that the dice do not depend on who sits where.
        self._dice, self._minds = Random(app.host.seed()), Random(app.host.seed())
        self._pending: asyncio.Task[None] | None = None

    @property
    def state(self) -> State:
        """The state on show: during a scene, the one before it."""
        return self.match.states[-2] if self.scene else self.match.state

    @property
    def wants_dice(self) -> bool:
        """Are the players to throw real dice?"""
        return not self.match.over and self.state.actor == CHANCE

    @property
    def decider(self) -> int | None:
        """The person who must decide now."""
        state = self.match.state
        if self.scene or self.match.over or state.actor not in self.match.people:
            return None
        helped = state.actor in self.helped and self.game.setting_up(state.view(None))
        return None if helped or formality(state) else state.actor

    @property
    def plays_itself(self) -> bool:
        return not (self.scene or self.match.over or self.wants_dice) and self.decider is None

    @property
    def running(self) -> bool:
        """Will the table change without a tap?"""
        return self._pending is not None

    def play(self, move: Move | None = None) -> None:
        """Play a move and chance's answer, and save both before anything is shown."""
        match = self.match
        told, length = len(match.state.view(None).events), len(match.log)
        if move is not None:
            match.play(move)
            self.watching = False
        while match.state.actor == CHANCE and not match.over and not self._needs_real_dice():
            match.play(match.state.random_move(self._dice))
        if len(match.log) > length and self._save():
            events = match.state.view(None).events[told:]
            scene = self.game.scene(events)
            self.scene = scene if scene and self._is_shown(scene) else None
            self.changed(events)

    def _is_shown(self, scene: Scene) -> bool:
        if scene.private:
            return scene.waits_for[0] in self.match.people
        return scene.vital or not self.skipping

    def _needs_real_dice(self) -> bool:
        return self.match.customs.own_dice and self.match.log[-1:] == ["roll"]

    def undo(self) -> None:
        match = self.match
        match.undo()
        if match.state.actor in self.helped and self.game.setting_up(match.state.view(None)):
            tapped_at = self.helped[match.state.actor]  # one tap made all these moves
            while len(match.log) > tapped_at and match.can_undo():
                match.undo()
        self._interrupted()

    def end_early(self) -> None:
        self.match.end_early()
        self._interrupted()

    def drop_guide(self) -> None:
        self.match.change_customs(guided=False)
        self._interrupted()

    def follow(self, newer: Match) -> None:
        """Another tab has played on."""
        self.match, self.scene, self.watching = newer, None, True
        self.changed(())

    def end_scene(self) -> None:
        self.scene = None
        self.changed(())

    def _interrupted(self) -> None:
        self.scene, self.skipping, self.watching = None, False, False
        self.helped.clear()
        if self._save():
            self.changed(())

    def _save(self) -> bool:
        stored = self.app.store.save(self.match)
        if stored is not self.match:
            self.follow(stored)
            return False
        if stored.state.actor is None and stored.series_goes_on:
            self.next_round()  # so that the series waits on the home screen
        return True

    def next_round(self) -> Match:
        """The game after this one. A series has one next round, however often it is asked for."""
        app, match = self.app, self.match
        if not match.series_goes_on:
            return app.store.save(match.rematch(app.new_id(), app.host.now()))
        round_id = f"{Random(match.id).getrandbits(48):012x}"
        return app.store.load(round_id) or app.store.save(match.rematch(round_id, app.host.now()))

    def halt(self) -> None:
        pending, self._pending = self._pending, None
        if pending and pending is not asyncio.current_task():
            pending.cancel()

    def proceed(self) -> None:
        """Start the next automatic step, if there is one."""
        self.halt()
        step: Coroutine[Any, Any, None]
        if self.plays_itself:
            step = self._move_soon()
        elif self.scene and not self._waits_for_a_tap(self.scene):
            step = self._end_scene_soon(self.scene)
        else:
            self.skipping = False
            return
        self._pending = self.app.spawn(step)

    @property
    def _pace(self) -> float:
        return 0 if self.skipping else PACES[self.app.store.settings.pace]

    def _waits_for_a_tap(self, scene: Scene) -> bool:
        hurried = self._pace < PACES["normal"]
        return not hurried and any(seat in self.match.people for seat in scene.waits_for)

    async def _end_scene_soon(self, scene: Scene) -> None:
        shortest = SHORTEST_VITAL_SCENE if scene.vital else 0
        await self.app.host.sleep(max(shortest, scene.seconds * self._pace))
        self.end_scene()
        self._hand_back()

    async def _move_soon(self) -> None:
        state, host = self.match.state, self.app.host
        assert state.actor is not None
        view, level = state.view(state.actor), self.match.players[state.actor].level
        beat = SETTING_UP_BEAT if self.game.setting_up(view) else BEAT if level else FORMALITY_BEAT
        if not level and view.moves == ("pass",):
            beat = READING_BEAT
        pause = host.sleep(beat * self._pace)
        if len(view.moves) == 1:
            await pause
            move = view.moves[0]
        else:
            thinking = computer_move(self.app, view, level or "normal", self._minds)
            move, _ = await asyncio.gather(thinking, pause)
        self.play(move)
        self._hand_back()

    def _hand_back(self) -> None:
        """A finger on its way to "Skip" or "Next" must not hit what has taken their place."""
        if not self.running:
            self.app.host.shield(everywhere=True)
