from random import Random

import pytest

from pygame_core.match import Customs, Match, Player
from pygame_core.session import Session, Waiting

ADA, BEN, COMPUTER = Player("Ada"), Player("Ben"), Player("", "easy")


def session(game="quadrat", players=(ADA, COMPUTER), log=(), own_dice=False, elsewhere=()):
    match = Match(game, players, customs=Customs(own_dice=own_dice))
    match.replay(log)
    dice = Random(1)
    return Session(match, lambda _seat: dice, elsewhere)


PLACED = ["roll", "dice 3 5", "place 3"]
NOTHING_FITS = [*PLACED, *PLACED, "roll", "dice 3 5", "place 5", *PLACED[:2], "place 5"]


@pytest.mark.parametrize(
    ("how", "waiting"),
    [
        ({}, Waiting("person", 0)),
        ({"log": PLACED}, Waiting("computer", 1, "easy")),
        ({"log": ["roll"]}, Waiting("chance", 0)),
        ({"log": [*PLACED, "roll"], "own_dice": True}, Waiting("dice", 1)),
        ({"game": "quartett", "own_dice": True}, Waiting("chance", None)),
        ({"log": [*NOTHING_FITS, "roll", "dice 3 5"]}, Waiting("forced", 0)),
        ({"log": PLACED, "players": (ADA, BEN), "elsewhere": [1]}, Waiting("device", 1)),
        ({"log": ["roll"], "players": (ADA, BEN), "elsewhere": [0]}, Waiting("device", 0)),
    ],
)
def test_it_waits_for_one_thing(how, waiting):
    assert session(**how).waiting_for == waiting


def test_it_waits_for_nothing_once_the_match_is_ended():
    ended = session()
    ended.match.end_early()
    assert ended.waiting_for == Waiting("nothing")


@pytest.mark.parametrize(("own_dice", "moves"), [(False, 2), (True, 1)])
def test_it_throws_the_dice_unless_they_are_real(own_dice, moves):
    playing = session(own_dice=own_dice)
    playing.play("roll")
    assert len(playing.match.log) == moves


def test_help_with_setting_up_is_undone_as_one_decision():
    playing = session("quartett", (ADA, BEN))
    playing.play()
    for _ in range(2):
        playing.play(playing.match.state.legal_moves()[0])
    before = list(playing.match.log)
    playing.help_to_set_up()
    while playing.waiting_for.on == "computer":
        playing.play(playing.match.state.legal_moves()[0])
    assert (len(playing.match.log), playing.waiting_for) == (len(before) + 4, Waiting("person", 1))
    playing.undo()
    assert (playing.match.log, playing.waiting_for) == (before, Waiting("person", 0))
