"""Hints and their reasons, and the review of a game."""

from random import Random
from typing import get_args

import pytest

import pygame_core as core
from pygame_core import coach
from pygame_core.decks.deck import CODES
from pygame_core.quartett.reasons import because
from pygame_core.quartett.view import Fought
from pygame_core.review import review
from pygame_core.thought import Appraisal, drain

DETAILS = {key: set(names) for game in core.GAMES for key, names in coach.reasons_of(game).items()}
RANKED = {"variant": "colours", "full_ranking": True}


def match_of(game, players, **options):
    return core.Match(game, [core.Player(f"P{n}", colour=n) for n in range(players)], options)


def played(game, players, seed, level=None, **options):
    match, rng = match_of(game, players, **options), Random(seed)
    while not match.over:
        state = match.state
        if level and state.legal_moves():
            match.play(core.choose_move(state.view(state.actor), level, rng))
        else:
            match.play(state.random_move(rng))
    return match


def hint_after(placings, dice, players=2, **options):
    """Each digit is placed on a double, by the seats in turn."""
    state = core.start("quadrat", players, **options)
    for digit in placings:
        state = state.play("roll").play("dice 1 1").play(f"place {digit}")
    state = state.play("roll").play(f"dice {dice}")
    return drain(coach.hint(state.view(state.actor), Random(1)))


def test_the_type_reason_has_every_game_s_keys():
    assert set(DETAILS) == set(get_args(coach.Reason))


@pytest.mark.parametrize(
    ("placings", "dice", "options", "move", "reason", "details"),
    [
        ("", "2 2", {}, "place 7", "rare_digit", {"digit": 7, "rolls": 6}),
        ("", "4 5", {}, "place 5", "keeps_diagonal", {"digit": 5}),
        ("1294", "5 6", {}, "place 5", "clean_diagonal", {"digit": 5}),
        ("12", "1 3", {}, "place 3", "only_move", {}),
        ("1728", "3 6", {"variant": "colours"}, "place 3", "line", {"digit": 3}),
        ("7182", "3 6", {"variant": "colours"}, "place 3", "blocks_line", {"digit": 3, "seat": 1}),
        ("1357", "3 3", RANKED, "place 9", "clean_diagonal", {"digit": 9}),
        ("", "1 2", {"variant": "common"}, "place 1", "no_difference", {}),
    ],
)
def test_a_hint_gives_the_reason(placings, dice, options, move, reason, details):
    hint = hint_after(placings, dice, **options)
    assert (hint.move, hint.reason, hint.details, hint.exact) == (move, reason, details, True)
    assert next(iter(hint.chances)) == move
    assert list(hint.chances.values()) == sorted(hint.chances.values(), reverse=True)


def test_alone_a_hint_counts_turns_and_with_three_it_is_an_estimate():
    hint = hint_after("1234568", "3 3", players=1)
    assert hint.turns == pytest.approx({"place 7": 7, "place 9": 7})  # this turn, then a double
    assert not hint_after("", "3 3", players=3).exact


def test_there_are_no_hints_in_memory():
    view = core.start("quadrat", variant="memory").play("shuffle 1 2 3 4 5 6 7 8 9").view(0)
    assert not coach.has_hints(view)
    with pytest.raises(core.Problem, match="gives no hints"):
        coach.hint(view, Random(1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("quadrat", 2, {"variant": "stack", "may_pass": True}),
        ("quadrat", 3, {"variant": "colours"}),
        ("quadrat", 4, {"variant": "common"}),
        ("quadrat", 3, RANKED),
        ("quartett", 3, {}),
        ("quartett", 2, {"race": True}),
    ],
)
def test_every_hint_is_legal_and_has_the_listed_details(game, players, options):
    for state in played(game, players, 1, "normal", **options).states:
        if state.legal_moves():
            hint = drain(coach.hint(state.view(state.actor), Random(1), effort=0.01))
            assert set(hint.details) == DETAILS[hint.reason]
            assert set(hint.chances) == set(state.legal_moves())
            assert hint.chances[hint.move] == max(hint.chances.values())


def fight(state, defence):
    events = state.play(defence).view(None).events
    return next(event for event in reversed(events) if isinstance(event, Fought))


def test_what_a_reason_promises_of_a_fight_comes_true():
    seen = set()
    matches = [played("quartett", 2 + n % 2, n, deck=core.builtin_decks()[n]) for n in range(4)]
    for state in (state for match in matches for state in match.states if state.legal_moves()):
        view = state.view(state.actor)
        for move in view.moves:
            reason, details = because(view, move) or ("best_chance", {})
            assert set(details) == DETAILS[reason]
            for name in {"card", "other"}.intersection(details):
                assert CODES.index(details[name]) in view.faces  # no card is given away
            seen.add(reason)
            if reason.startswith("attack"):
                attacked = state.play(move)
                fights = [fight(attacked, answer) for answer in attacked.legal_moves()]
                if reason == "attack_hopeless":
                    assert any(one.loser != 1 for one in fights)
                elif reason != "attack_likeliest":
                    assert all(one.loser == 1 for one in fights)
                    assert all(one.captured for one in fights) == (reason == "attack_captures")
            elif reason in ("defend_wins", "defend_ties"):
                assert fight(state, move).loser == (0 if reason == "defend_wins" else None)
    assert {"attack_sure", "attack_captures", "attack_hopeless", "defend_wins"} <= seen


def test_what_a_reason_promises_of_a_race_comes_true():
    promised = set()
    matches = [played("quartett", 2, seed, race=True, open_cards=True) for seed in range(12)]
    for state in (state for match in matches for state in match.states if state.legal_moves()):
        seat, view = state.actor, state.view(state.actor)
        for move in view.moves if view.phase in ("attack", "defend") else ():
            reason, details = because(view, move) or ("", {})
            if reason.endswith("advances"):
                after = state.play(move)
                ends = map(after.play, after.legal_moves()) if view.phase == "attack" else [after]
                gains = [end.scores()[seat] - state.scores()[seat] for end in ends]
                assert min(gains) == details["fields"]
                promised.add((reason, details["fields"]))
    assert {("attack_advances", 1), ("defend_advances", 1), ("defend_advances", 2)} <= promised


@pytest.mark.parametrize(
    "options", [{"may_pass": True}, {"variant": "colours"}, RANKED, {"variant": "common"}]
)
def test_luck_and_skill_add_up_to_the_result(options):
    match = played("quadrat", 2, 2, **options)
    found = drain(review(match, Random(1)))
    curve, luck, lost = found.curve, found.luck, found.lost
    assert len(curve) == len(match.states)
    assert curve[-1] == (0 in match.state.winners()) / len(match.state.winners())
    assert curve[-1] == pytest.approx(curve[0] + luck[0] - luck[1] - lost[0] + lost[1])
    for seat in range(2):
        assert lost[seat] == pytest.approx(sum(d.loss for d in found.decisions if d.seat == seat))


def test_expert_loses_nothing_and_alone_the_losses_are_turns():
    perfect = drain(review(played("quadrat", 2, 3, "expert"), Random(1)))
    assert perfect.lost == pytest.approx((0, 0))
    assert perfect.mistakes == ()

    match = match_of("quadrat", 1)
    match.replay(move for d in "123456789" for move in ("roll", "dice 1 1", f"place {d}"))
    alone = drain(review(match, Random(1)))
    assert alone.in_turns
    assert (alone.curve[0], alone.curve[-1]) == pytest.approx((18.968, 9))
    assert alone.curve[-1] == pytest.approx(alone.curve[0] - alone.luck[0] + alone.lost[0])
    worst = alone.mistakes[0]
    assert (worst.played, worst.best, worst.reason) == ("place 6", "place 7", "rare_digit")


def test_a_searched_review_reports_progress_and_can_be_tried_again():
    match, progress = played("quartett", 2, 4, "easy"), []

    def watched():
        progress.append(
            (yield from review(match, Random(1), seats=[1], effort=0.05, hint_effort=0.05))
        )

    steps = list(watched())
    (found,) = progress
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (0, 1)
    assert (found.exact, found.curve, found.luck) == (False, None, None)
    assert {decision.seat for decision in found.decisions} == {1}
    costly = sorted(d.loss for d in found.decisions if d.loss >= 0.02)
    assert [m.loss for m in found.mistakes] == costly[:-6:-1] != []
    for mistake in found.mistakes:
        assert match.log[mistake.index] == mistake.played != mistake.best
        assert mistake.best in match.states[mistake.index].legal_moves()


@pytest.mark.parametrize(
    "log", [[], ["roll"], ["roll", "dice 2 2"], ["roll", "dice 2 2", "place 1"]]
)
def test_a_game_is_reviewed_once_it_is_over_even_if_ended_early(log):
    match = match_of("quadrat", 2)
    match.replay(log)
    with pytest.raises(core.Problem, match="once it is over"):
        review(match, Random(1))
    match.end_early()
    found = drain(review(match, Random(1)))
    assert len(found.curve) == len(log) + 1
    assert len(found.mistakes) == (len(log) == 3)


def test_a_mistake_is_not_explained_by_what_holds_for_the_played_move_too():
    state = core.start("quartett", open_cards=True).play("shuffle " + " ".join(CODES))
    built = [f"place {code}" for code in ("3A", *CODES[:3], "4D", "4C", "4B", "4A")]
    for move in ("collect 3", "collect 5", *built, "roll", "die 2"):
        state = state.play(move)
    view = state.view(0)  # the elephant's birth weight beats rows A and B alike
    found = Appraisal("attack 1 B", dict.fromkeys(view.moves, 0.5))
    assert because(view, "attack 1 A")[0] == coach.explain(view, found)[0] != "best_chance"
    assert coach.explain(view, found, played="attack 1 A") == ("best_chance", {})
