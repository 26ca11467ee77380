"""The engine's review, worked out in slices while the replay is already on the table."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame_core.errors import Problem
from pygame_core.match import Match
from pygame_core.review import Decision, Review, review

from ...screen import Context
from ...table.thinking import load_tables
from ...ui.slices import in_slices

SEED = 0  # one game always gets one review
COMPUTER_MISTAKES = 3
PROGRESS_STEPS = 20  # each costs a drawing


class Findings:
    """People come first, so that their mistakes show while the computers' are still sought."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.review: Review | None = None  # of the people; it has everyone's curve and luck
        self.decisions: dict[int, Decision] = {}  # by their index in the log
        self.mistakes: list[Decision] = []
        self.progress = 0
        self.done = self.failed = False

    async def work_out(self, app: Context) -> None:
        try:
            self.failed = not await load_tables(app, self.match.state.view(None))
            if not self.failed:
                await self._review_all(app.draw)
        except Problem:  # a table that could not be fetched, or is damaged
            self.failed = True

    async def _review_all(self, draw: Callable[[], None]) -> None:
        match = self.match
        # `expert` is the judge. Against itself it would find nothing but its search's noise.
        computers = [n for n, p in enumerate(match.players) if p.level not in (None, "expert")]
        share = len(match.people) / max(1, len(match.people) + len(computers))

        def advance(start: float, span: float, done: float) -> None:
            progress = int(PROGRESS_STEPS * (start + span * done))
            if progress > self.progress:
                self.progress = progress
                draw()

        thought = review(match, Random(SEED), match.people)
        self.review = await in_slices(thought, partial(advance, 0, share))
        self.decisions = {decision.index: decision for decision in self.review.decisions}
        self.mistakes = list(self.review.mistakes)
        if computers:
            draw()
            thought = review(match, Random(SEED), computers)
            theirs = await in_slices(thought, partial(advance, share, 1 - share))
            self.decisions |= {decision.index: decision for decision in theirs.decisions}
            self.mistakes += theirs.mistakes[:COMPUTER_MISTAKES]
        self.done = True
