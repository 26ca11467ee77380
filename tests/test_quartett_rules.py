"""Each ruling of Battel-Quartett, on a deck in which a later code has the higher first value."""

import pytest

import pygame_core as core
from pygame_core.decks.deck import CODES, Card, Deck, Value
from pygame_core.quartett.rules import Quartett
from pygame_core.quartett.view import Advanced

RISING, LOWER_WINS, MOSTLY_EQUAL = "die 1", "die 2", "die 3"
DEAL = "shuffle " + " ".join(CODES)


def deck(values=5):
    names = [Value("rising"), Value("lower", lower_wins=True), *map(Value, "cde")][:values]
    cards = (Card(c, c, (n, n, int(n == 31), n, n)[:values]) for n, c in enumerate(CODES))
    return Deck("Test", tuple(names), tuple(cards))


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def refused(state, move):
    with pytest.raises(core.IllegalMove) as refusal:
        state.play(move)
    return refusal.value.reason


def table(*pyramids, turned="", collect=(1, 2, 3), steps=(0, 0, 0), piles=(), **options):
    """Seat 0's turn. A pyramid is written "1A / 2A 2B / 3A"; a card's id is its place in CODES."""

    def cards(codes):
        return tuple(map(CODES.index, codes.split()))

    players = len(pyramids)
    switches = {name: options.get(name, False) for name in ("open_cards", "play_on", "race")}
    game = Quartett(players, deck(options.get("values", 5)), **switches)
    game.apply(DEAL)
    game.phase, game.hands = "turn", ((),) * players
    game.pyramids = tuple(tuple(map(cards, pyramid.split("/"))) for pyramid in pyramids)
    game.collections = tuple(map(cards, piles)) or game.collections
    game.exchange_pile = cards(options.get("pile", "8A 8B"))
    game.turned = game.face_up = frozenset(cards(turned))
    game.quartets, game.steps = collect[:players], steps[:players]
    return core.State(game)


def rows(state, seat):
    pyramid = state.view(None).pyramids[seat]
    return " / ".join(" ".join(CODES[card] for card in row) for row in pyramid)


def fight(state, row, code, die=RISING, rival=1):
    return after(state, "roll", die, f"attack {rival} {row}", f"defend {code}")


def known(state, seat):
    return {CODES[face] for face in state.view(seat).faces if face is not None}


STRONG, WEAK, MIDDLE = "7A / 7B 7C / 6A 6B", "1A / 2A 2B / 3A 3B", "5A / 5B 5C / 4A 4B"


def test_no_quartet_that_one_holds_whole_or_that_is_taken():
    state = core.start("quartett", deck=deck()).play(DEAL)
    assert refused(state, "collect 2") == "whole_quartet"
    assert refused(state.play("collect 3"), "collect 3") == "quartet_taken"


def test_a_pyramid_is_built_with_four_moves_and_row_c_keeps_the_order_of_the_deal():
    state = core.start("quartett", deck=deck()).play("shuffle " + " ".join(reversed(CODES)))
    state = after(state, "collect 1", "collect 2", "place 7A", "place 8A", "place 6D", "place 7B")
    view = state.view(0)
    codes = [[view.code(card) for card in row] for row in view.pyramids[0]]
    assert codes == [["7A"], ["8A", "6D", "7B"], ["8D", "8C", "8B", "7D", "7C"]]
    assert state.actor == 1


def test_owners_see_their_cards_and_everyone_sees_those_that_have_fought():
    state = after(table(STRONG, WEAK), "roll", RISING, "attack 1 B")
    assert (known(state, None), known(state, 1)) == (set(), {"1A", "2A", "2B", "3A", "3B"})
    assert known(after(state, "defend 2B", "swap 2B 3A"), None) == {"7A", "2B"}


def test_open_cards_shows_the_pyramids_but_not_the_exchange_pile():
    assert known(core.start("quartett", open_cards=True).play(DEAL), None) == set(CODES[:18])


def test_nobody_rearranges_on_two_turns_running():
    state = after(table(STRONG, WEAK), "swap 6A 7A", "shift 3A B")
    assert refused(state, "swap 6A 7A") == refused(state, "shift 6B B") == "just_rearranged"
    state = fight(fight(state, "A", "1A", MOSTLY_EQUAL), "A", "6A", MOSTLY_EQUAL, rival=0)
    assert "swap 6A 7A" in state.legal_moves()


def test_a_swap_needs_two_rows_and_a_turned_card_stays_turned():
    state = table(STRONG, WEAK, turned="7A")
    assert refused(state, "swap 7B 7C") == "same_row"
    state = state.play("swap 6B 7A")
    assert rows(state, 0) == "6B / 7B 7C / 6A 7A"
    assert state.view(None).turned == {CODES.index("7A")}


def test_a_shift_needs_a_free_place_and_never_takes_the_last_card():
    assert refused(table("7A / 7B 7C 7D / 6A 6B", WEAK), "shift 6A B") == "no_shift"
    assert refused(table("7A / 7B / 6A 6B", WEAK), "shift 7B C") == "no_shift"


def test_any_card_of_the_own_quartet_may_be_banked_if_three_stay():
    state = table(STRONG, WEAK, collect=(6, 2))
    assert refused(state, "bank 7B") == "other_quartet"
    banked = state.play("bank 6A")
    assert (banked.scores(), known(banked, 1) >= {"6A"}) == ((1, 0), True)
    assert refused(table("7A / 7B / 6A", WEAK, collect=(6, 2)), "bank 6A") == "too_few_left"


def test_a_banked_card_leaves_a_gap_to_fill():
    assert table(STRONG, WEAK, collect=(7, 2)).play("bank 7A").view(0).phase == "refill"


@pytest.mark.parametrize(
    ("values", "pips", "special"), [(5, 5, 0), (5, 6, 1), (4, 4, 0), (4, 5, 1)]
)
def test_a_number_above_the_count_of_values_is_special(values, pips, special):
    moves = after(table(STRONG, WEAK, values=values), "roll", f"die {pips}").legal_moves()
    assert {move.split()[0] for move in moves} == ({"value", "exchange"} if special else {"attack"})


def test_exchanging_unturns_and_shows_the_card_and_an_empty_pile_stays_empty():
    state = table(STRONG, WEAK, turned="7A", pile="8A")
    state = after(state, "roll", "die 6", "exchange 7A pile", "roll", "die 6")
    assert (rows(state, 0), state.view(None).turned) == ("8A / 7B 7C / 6A 6B", set())
    assert refused(state, "exchange 1A pile") == "pile_empty"
    assert refused(state, "exchange 1A 1A") == "not_discarded"
    state = state.play("exchange 1A 7A")
    assert (rows(state, 1), known(state, None)) == ("7A / 2A 2B / 3A 3B", {"7A", "1A"})


@pytest.mark.parametrize(
    ("die", "turned"), [(RISING, {"2A"}), (LOWER_WINS, {"7A"}), (MOSTLY_EQUAL, set())]
)
def test_the_losing_card_is_turned_whoever_owns_it(die, turned):
    state = fight(table(STRONG, WEAK), "B", "2A", die)
    assert {CODES[card] for card in state.view(None).turned} == turned
    assert state.actor == 1


def test_winning_does_not_turn_a_card_back():
    state = fight(table(STRONG, WEAK, turned="7A"), "B", "2A")
    assert CODES.index("7A") in state.view(None).turned


@pytest.mark.parametrize(
    ("collect", "steps"), [((3, 1, 2), (1, 0, 0)), ((1, 3, 2), (0, 1, 0)), ((1, 2, 3), (0, 0, 1))]
)
def test_the_collector_advances_whether_they_won_lost_or_watched(collect, steps):
    state = fight(table(STRONG, WEAK, MIDDLE, turned="3A", collect=collect), "C", "3A")
    assert state.scores() == steps
    assert state.view(None).collections[0] == (CODES.index("3A"),)


@pytest.mark.parametrize(
    ("pyramid", "row", "lost", "choices"),
    [
        (WEAK, "A", "1A", ["refill 2A", "refill 2B", "refill 3A", "refill 3B"]),
        ("1A / 2A / 3A 3B", "A", "1A", ["refill 3A", "refill 3B"]),
        (WEAK, "B", "2A", ["refill 3A", "refill 3B", "keep"]),
        ("1A / 2A / 3A 3B", "B", "2A", ["refill 3A", "refill 3B"]),
        ("1A / 2A 2B / 3A", "B", "2A", None),
        (WEAK, "C", "3A", None),
        ("1A / 2A 2B / 3A", "C", "3A", ["refill 2A", "refill 2B"]),
    ],
)
def test_filling_a_gap(pyramid, row, lost, choices):
    view = fight(table(STRONG, pyramid, turned=lost), row, lost).view(1)
    assert (list(view.moves) if view.phase == "refill" else None) == choices


def test_a_refill_from_b_moves_the_gap_there_and_the_turn_then_passes_on():
    state = fight(table(STRONG, MIDDLE, WEAK, turned="1A"), "A", "1A", rival=2).play("refill 2A")
    assert state.legal_moves() == ("refill 3A", "refill 3B", "keep")
    state = state.play("refill 3B")
    assert (rows(state, 2), state.actor) == ("2A / 2B 3B / 3A", 1)


def test_fewer_than_three_cards_lose_even_on_d():
    state = table(STRONG, "1A / 2A / 3A", turned="2A", steps=(0, 3))
    state = fight(state, "B", "2A")
    assert (state.scores(), state.winners()) == ((0, 4), (0,))


def test_play_on_discards_the_last_cards_skips_the_seat_and_stops_the_pawn():
    state = table(STRONG, "1A / 2A / 3A", MIDDLE, turned="3A 4A", collect=(1, 4, 2), play_on=True)
    state = fight(state, "C", "3A")
    assert (state.actor, state.view(None).discard_pile) == (2, (0, 4))
    state = after(state, "swap 4B 5A", "roll", RISING)
    assert state.legal_moves() == ("attack 2 A", "attack 2 B", "attack 2 C")
    assert after(state, "attack 2 C", "defend 4A").scores() == (0, 0, 0)


def test_the_round_is_played_out_after_a_pawn_reaches_d():
    state = table(STRONG, WEAK, MIDDLE, collect=(6, 3, 4), steps=(3, 0, 0)).play("bank 6A")
    state = state.play("swap 1A 2A")
    assert state.actor == 2
    assert state.play("swap 4A 5A").winners() == (0,)


@pytest.mark.parametrize(("piles", "winners"), [(("", "8C"), (1,)), (("8D", "8C"), (0, 1))])
def test_level_pawns_go_by_the_collection_pile_and_then_share(piles, winners):
    state = table(STRONG, WEAK, collect=(6, 3), steps=(3, 3), piles=piles)
    assert after(state, "bank 6A", "bank 3A").winners() == winners


@pytest.mark.parametrize(
    ("collect", "steps", "then", "fields"),
    [
        ((7, 1), (0, 0), (1, 0), [1]),
        ((7, 2), (0, 0), (1, 0), [1]),  # the loser's quartet
        ((2, 7), (0, 0), (2, 0), [2]),
        ((2, 7), (3, 0), (4, 0), [1]),
        ((2, 7), (4, 0), (4, 0), []),
    ],
)
def test_in_a_race_only_the_winner_of_a_card_advances(collect, steps, then, fields):
    state = table(STRONG, WEAK, turned="2A", collect=collect, steps=steps, race=True)
    view = fight(state, "B", "2A").view(None)
    assert view.steps == then
    assert [event.fields for event in view.events if isinstance(event, Advanced)] == fields


def test_in_a_race_a_defender_advances_too_and_a_watcher_never():
    state = table(WEAK, STRONG, MIDDLE, turned="1A", collect=(2, 3, 1), race=True)
    assert fight(state, "B", "7B").scores() == (0, 1, 0)


def test_in_a_race_nothing_is_banked():
    assert refused(table(STRONG, WEAK, collect=(6, 2), race=True), "bank 6A") == "no_banking"
