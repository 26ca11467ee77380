import pytest
from games_at_random import played

import pygame_core as core
from pygame_core.decks.deck import CODES
from pygame_core.match import Match, Player
from pygame_core.series import Round, Series, ranking

ADA, BEN, COMPUTER = Player("Ada"), Player("Ben"), Player("", "normal")
DEAL = "shuffle " + " ".join(CODES)
BUILT = [DEAL, "collect 3", "collect 5"] + [f"place {c}" for c in CODES[:4] + CODES[9:13]]


def match_of(game, players, *log, **options):
    match = Match(game, players, options)
    match.replay(log)
    return match


@pytest.mark.parametrize(
    ("game", "options", "log"),
    [
        ("quadrat", {}, []),
        ("quadrat", {}, ["roll", "dice 1 2"]),
        ("quadrat", {"variant": "stack"}, ["shuffle" + " 1 2 3 4 5 6 7 8 9" * 2, "draw"]),
        ("quadrat", {"variant": "memory"}, ["shuffle 1 2 3 4 5 6 7 8 9", "guess 2"]),
        ("quartett", {}, [*BUILT, "roll", "die 1", "attack 1 B", "defend 3C"]),
        ("quartett", {"open_cards": True}, [*BUILT, "roll", "die 1", "attack 1 B", "defend 3C"]),
        ("quartett", {}, [*BUILT, "roll", "die 6", "exchange 1A pile"]),
        ("quartett", {}, [*BUILT, "bank 3A"]),
    ],
)
def test_undo_never_goes_back_across_a_roll_or_a_shown_card(game, options, log):
    match = match_of(game, [ADA, BEN], *log, **options)
    with pytest.raises(core.IllegalMove):
        match.undo()
    assert match.log == log


def test_undo_takes_back_the_computers_answer_too():
    match = match_of("quartett", [ADA, COMPUTER], *BUILT, "swap 1A 1B", "swap 3B 3C")
    revision = match.revision
    match.undo()
    assert (match.log, match.state.actor) == (BUILT, 0)
    assert match.revision > revision


def test_a_forced_pass_is_no_decision_to_undo():
    turns = ["roll", "dice 1 2", "place 1", "roll", "dice 1 2", "place 2", "roll", "dice 1 2"]
    assert not match_of("quadrat", [ADA], *turns, "pass").can_undo()


def test_a_replay_with_an_illegal_move_changes_nothing():
    match = match_of("quadrat", [ADA], "roll")
    with pytest.raises(core.IllegalMove):
        match.replay(["dice 1 2", "place 3"])
    assert (match.log, match.revision, match.state.actor) == (["roll"], 1, core.CHANCE)


def test_a_game_ended_early_takes_no_move_and_is_no_round():
    match = match_of("quadrat", [ADA, BEN])
    match.end_early()
    with pytest.raises(core.IllegalMove):
        match.play("roll")
    assert match.rounds() == ()


def test_the_starter_rotates_and_results_follow_the_players():
    first = played("quadrat", 3, {}, seed=1)
    first.series = Series(rounds=2)
    second = first.rematch("b2", "")
    assert [player.name for player in second.players] == ["P1", "P2", "P0"]
    second.replay(first.log)
    a, b, c = first.state.scores()
    assert [played_round.scores for played_round in second.rounds()] == [(a, b, c), (c, a, b)]
    assert second.rematch("c3", "").series == Series(rounds=2)


def test_wins_rank_before_points_and_equals_share_a_place():
    rounds = (Round((10, 9, 1), (0,)), Round((1, 9, 10), (2,)))
    assert [(s.place, s.colour) for s in ranking(rounds, 3)] == [(1, 0), (1, 2), (3, 1)]
