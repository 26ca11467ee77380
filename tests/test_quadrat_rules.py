import pytest

import pygame_core as core


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def placing(digits, **options):
    """The seats take turns, and each rolls a double."""
    state = core.start("quadrat", **options)
    for digit in digits:
        state = after(state, "roll", "dice 1 1", f"place {digit}")
    return state


def refused(state, move):
    with pytest.raises(core.IllegalMove) as refusal:
        state.play(move)
    return refusal.value.reason


@pytest.mark.parametrize(
    ("digits", "score"),
    [
        ("1259", 4),
        ("1359", 6),
        ("159237", 8),
        ("159372", 11),
        ("13795", 10),
        ("123456789", 10),
        ("159234678", 12),
        ("159372468", 15),
    ],
)
def test_the_score_table(digits, score):
    assert list(placing(digits, players=1).scores()) == [score]


def test_two_clean_diagonals_beat_a_finisher_without_one():
    state = placing("112539435762", players=2)
    for digit in "78":
        state = after(state, "roll", "dice 1 1", f"place {digit}", "roll", "dice 1 2", "pass")
    state = after(state, "roll", "dice 1 1", "place 9")
    assert (state.actor, state.scores(), state.winners()) == (None, (10, 11), (1,))


@pytest.mark.parametrize(
    ("dice", "sum_difference", "offer"),
    [
        ("5 3", False, "35"),
        ("3 5", True, "2358"),
        ("4 6", True, "246"),
        ("2 2", False, "123456789"),
    ],
)
def test_what_a_roll_offers(dice, sum_difference, offer):
    state = after(core.start("quadrat", sum_difference=sum_difference), "roll", f"dice {dice}")
    assert state.legal_moves() == tuple(f"place {digit}" for digit in offer)


def test_a_fitting_card_must_be_placed_unless_passing_is_allowed():
    assert refused(after(core.start("quadrat"), "roll", "dice 1 2"), "pass") == "must_place"
    assert after(core.start("quadrat", may_pass=True), "roll", "dice 1 2", "pass").actor == 1


def test_a_refused_field_says_why():
    state = placing("1", players=1)
    assert refused(state, "place 2") == "roll_first"
    state = after(state, "roll", "dice 1 2")
    assert [refused(state, f"place {digit}") for digit in "13"] == ["field_taken", "not_offered"]


def stacked(cards, players=2, variant="stack"):
    return core.start("quadrat", players, variant=variant).play(f"shuffle {' '.join(cards)}")


def test_stack_starts_with_a_draw_and_places_only_what_is_held():
    state = stacked("123456789" * 2)
    assert state.legal_moves() == ("draw",)
    state = after(state, "draw", "draw", "roll", "dice 1 2")
    assert state.legal_moves() == ("place 1",)
    assert refused(state, "place 2") == "not_held"


def test_stack_allows_no_draw_once_every_digit_is_held():
    assert after(stacked("123456789", players=1), *["draw"] * 9).legal_moves() == ("roll",)


def test_stack_is_shuffled_when_every_card_has_gone_under():
    # Each ends up lacking one digit, and draws the other's.
    state = after(stacked("1122334455667789" + "89"), *["draw"] * 17)
    assert (state.actor, state.view(None).stack_size) == (1, 2)
    state = state.play("draw")
    assert state.actor == core.CHANCE
    assert refused(state, "shuffle 8 8") == "no_outcome"
    assert after(state, "shuffle 9 8", "draw").view(None).stack_size == 1


@pytest.mark.parametrize(("lines", "scores"), [(True, (8, 7)), (False, (5, 4))])
def test_colours_scores_cards_and_lines(lines, scores):
    state = placing("142536789", variant="colours", lines=lines)
    assert (state.actor, state.scores()) == (None, scores)


def test_common_gives_ten_for_the_last_card():
    assert placing("123456789", players=3, variant="common").scores() == (3, 3, 10)


def test_memory_scores_digits_and_ten_for_the_last_card():
    state = after(stacked("123456789", variant="memory"), "guess 9")
    assert (state.actor, state.scores()) == (1, (0, 0))
    state = after(state, *(f"guess {digit}" for digit in "23456789"))
    assert state.legal_moves() == ("guess 1",)
    assert state.play("guess 1").scores() == (3 + 5 + 7 + 9, 2 + 4 + 6 + 8 + 1 + 10)


def test_equal_scores_share_the_win():
    state = placing("123456798", players=3, variant="colours", lines=False)
    assert state.winners() == (0, 1, 2)


@pytest.mark.parametrize(
    ("digits", "lines", "scores"),
    [
        ("135792468", True, (15, 4)),
        ("135792468", False, (12, 4)),
        ("125793468", True, (13, 4)),  # the rival's 2 spoils the diagonal
        ("13579", True, (8, 2)),
    ],
)
def test_the_full_ranking_scores_the_last_card_and_clean_diagonals(digits, lines, scores):
    assert placing(digits, variant="colours", lines=lines, full_ranking=True).scores() == scores


def test_two_clean_diagonals_add_five_to_the_full_ranking():
    state = placing("13795", players=1, variant="colours", full_ranking=True)
    assert state.view(None).points == ((5, 5, 6, 0),)
    assert state.view(None).events[-1].bonus == "diagonal"
