"""The guided game teaches the rules that are being played."""

import pytest
from coach_games import ANNA, COMPUTER, played

from spieltisch.page.games import game_table
from spieltisch.page.table.viewer import Viewer


def taught(game, **options):
    """All that a few whole games could say."""
    matches = (played(game, [ANNA, COMPUTER], seed=seed, **options) for seed in range(3))
    views = (state.view(0) for match in matches for state in match.states)
    viewers = (Viewer(view, (ANNA, COMPUTER), moves=view.moves) for view in views)
    return " ".join({text for viewer in viewers for _, text in game_table(game).lessons(viewer)})


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, ["Fill your square", "1-5-9", "counts 10"], ["stack", "line"]),
        ({"variant": "stack"}, ["draw one", "under the stack"], ["line"]),
        ({"variant": "colours"}, ["in a line", "square is full"], ["diagonal", "1-5-9", "10"]),
        ({"variant": "colours", "full_ranking": True}, ["clean diagonals", "gets 10"], ["1-5-9"]),
        ({"variant": "memory"}, ["Remember", "10 points on top"], ["dice", "is a point"]),
        ({"variant": "common"}, ["last card wins"], ["diagonal", "1-5-9", "your square"]),
    ],
)
def test_goldiges_quadrat(options, said, unsaid):
    words = taught("quadrat", **options)
    assert [phrase for phrase in said + unsaid if phrase in words] == said


@pytest.mark.parametrize("race", [False, True])
def test_the_race_is_taught_as_our_house_rule_and_without_banking(race):
    words = taught("quartett", race=race)
    assert words.count("Our house rule, the race") == 2 * race
    assert ("bank" in words) == ("anyone’s collection pile" in words) == (not race)
