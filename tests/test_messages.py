"""A match as a text for another device, and sessions that play on through such texts."""

import re
from dataclasses import replace
from random import Random

import pytest
from games_at_random import describe, played, set_ups

import pygame_core as core
from pygame_core import packing, seating
from pygame_core.match import Match, Player
from pygame_core.messages import open_message
from pygame_core.saves import Save
from pygame_core.session import Session, Waiting

ADA, BEN, CEM, EASY = Player("Ada"), Player("Ben"), Player("Cem"), Player("", "easy")
TURN = ["roll", "dice 3 5", "place 3"]


def quadrat(log=(), players=(ADA, BEN), game_id="a1", **options):
    match = Match("quadrat", players, options, id=game_id)
    match.replay(log)
    return match


def own_deck():
    deck = core.builtin_decks()[0]
    cards = (replace(deck.cards[0], name="Rex", picture="photo:" + "ab" * 16), *deck.cards[1:])
    return replace(deck, name="Ours", key="", cards=cards, wordings=())


def refusal(text, known=None, here=()):
    before = known and Save.of(known)
    with pytest.raises(core.Problem) as caught:
        core.read_message(text, known, here)
    assert before == (known and Save.of(known))
    return caught.value.reason


def altered(match, **changes):
    data = packing.unpack(core.write_message(match))
    return packing.pack(data | {"save": data["save"] | changes})


@pytest.mark.parametrize("set_up", list(set_ups())[::13], ids=lambda each: describe(*each))
def test_a_message_is_the_whole_match_and_safe_in_a_fragment(set_up):
    match = played(*set_up, seed=1)
    text = core.write_message(match)
    assert re.fullmatch(r"[\w-]+", text, re.ASCII)
    assert Save.of(core.read_message(text, None)) == Save.of(match)


def test_further_moves_are_taken_and_our_copy_stays():
    ours = quadrat(TURN[:1])
    assert core.read_message(core.write_message(quadrat(TURN)), ours).log == TURN
    assert (ours.log, len(ours.states)) == (TURN[:1], 2)


@pytest.mark.parametrize("length", range(4))
def test_a_repeated_or_older_message_changes_nothing(length):
    ours = quadrat(TURN)
    assert core.read_message(core.write_message(quadrat(TURN[:length])), ours) is ours
    assert ours.log == TURN


def test_what_cannot_be_taken_says_why():
    ours = quadrat(TURN)
    assert refusal(core.write_message(quadrat([*TURN[:2], "place 5"])), ours) == "parted"
    assert refusal(core.write_message(quadrat(TURN, game_id="b2")), ours) == "other_match"
    assert refusal(core.write_message(quadrat(TURN, may_pass=True)), ours) == "other_match"
    assert refusal(core.write_message(quadrat(TURN, (ADA, CEM))), ours) == "other_match"
    for known in (ours, None):
        assert refusal(altered(ours, moves=[*TURN, "place 9"]), known) == "illegal"
        assert refusal(altered(ours, moves=["roll", "dice 7 7"]), known) == "illegal"
        assert refusal(altered(ours, rules=99), known) == "newer"
        assert refusal(altered(ours, game="skat"), known) == "newer"
        assert refusal(altered(ours, players=[]), known) == "cut"
        assert refusal("m2-abc", known) == "newer"
        assert refusal("Hello!", known) == "no_message"
        assert refusal("m1-" + "A" * packing.MAX_TEXT, known) == "too_large"
        assert refusal(packing.pack("0" * 10**6), known) == "too_large"
        assert refusal(packing.pack([[[]]]), known) == "cut"


def test_a_message_cut_or_mistyped_anywhere_is_refused():
    text = core.write_message(quadrat(TURN))
    for at in range(3, len(text) - 1):
        assert refusal(text[:at]) == "cut"
        assert refusal(text[:at] + text[at + 1 :]) == "cut"


def test_ten_thousand_moves_fit_a_message():
    moves = played("quartett", 3, {}, seed=1).log[1:]
    text = altered(quadrat(), moves=Random(0).choices(moves, k=10_000))
    assert len(open_message(text).save.moves) == 10_000


def test_a_decision_for_a_seat_here_is_not_taken_but_its_forced_move_is():
    assert refusal(core.write_message(quadrat(TURN)), quadrat(), here=[0]) == "own_seat"
    stuck = [*TURN, "roll", "dice 5 6", "place 5", "roll", "dice 3 5"]
    common = {"variant": "common"}
    theirs = core.write_message(quadrat([*stuck, "pass"], **common))
    assert core.read_message(theirs, quadrat(stuck, **common), here=[0]).log[-1] == "pass"


def test_ending_early_holds_on_both_sides_even_if_it_crosses_a_move():
    ended, further = quadrat(TURN[:2]), quadrat(TURN)
    ended.end_early()
    for ours, theirs in ((ended, further), (further, ended)):
        match = core.read_message(core.write_message(theirs), ours)
        assert (match.log, match.ended_early) == (TURN, True)


def test_an_own_deck_travels_without_its_photos_and_keeps_them_at_home():
    home = Match("quartett", [ADA, BEN], {"deck": own_deck()}, id="a1")
    away = core.read_message(core.write_message(home), None)
    assert (away.options["deck"].cards[0].name, away.options["deck"].photos) == ("Rex", ())
    away.play(away.state.random_move(Random(0)))
    short = core.write_message(away, deck=False)
    assert len(short) < len(core.write_message(away)) / 2
    assert core.read_message(short, home).options["deck"].photos == own_deck().photos
    assert refusal(short) == "no_deck"


def test_a_built_in_deck_of_another_version_is_not_played_with():
    match = Match("quartett", [ADA, BEN], id="a1")
    assert len(core.write_message(match)) < 500
    for known in (match, None):
        assert refusal(altered(match, deck="ab" * 16), known) == "other_version"


def test_claims_agree_in_any_order():
    players = quadrat(players=(ADA, BEN, EASY)).players
    invited = seating.invite(players, "home", elsewhere=[1])
    one, other = seating.claim(invited, 1, "phone"), seating.claim(invited, 1, "laptop")
    agreed = seating.merge(one, other)
    assert agreed == seating.merge(seating.merge(other, invited), one)
    assert len({*seating.seats_of(players, agreed, "phone")}) == 1
    assert seating.seats_of(players, agreed, "laptop") == []
    replaced = seating.merge(seating.claim(agreed, 1, seating.COMPUTER), one)
    assert [each.level for each in seating.seated(players, replaced)] == [None, "normal", "easy"]


def test_whoever_decided_last_plays_the_computer():
    match = quadrat(TURN, (ADA, EASY, BEN))
    assert Session(match, Random, [2]).waiting_for == Waiting("computer", 1, "easy")
    assert Session(match, Random, [0]).waiting_for == Waiting("device", 0)


def test_what_has_been_sent_is_not_undone():
    session = Session(quadrat(TURN), Random, [1])
    assert session.can_undo()
    session.fixed = len(TURN)
    with pytest.raises(core.IllegalMove):
        session.undo()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_three_sessions_end_with_one_match_whatever_befalls_their_messages(seed):
    rng = Random(seed)
    game, players, options = [
        ("quartett", [ADA, BEN, CEM], {}),
        ("quadrat", [EASY, ADA, BEN, EASY, CEM], {"variant": "stack"}),
        ("quadrat", [ADA, BEN, CEM], {"variant": "memory"}),
    ][seed % 3]
    first = Match(game, players, options, id="a1")
    sessions = [
        Session(first.copy(), lambda _seat: rng, set(first.people) - {seat})
        for seat in first.people
    ]
    under_way = []
    for _ in range(50_000):
        if all(each.match.over for each in sessions):
            break
        writers = [each for each in sessions if each.waiting_for.on not in ("device", "nothing")]
        assert len(writers) <= 1
        session, luck = rng.choice(sessions), rng.random()
        if writers and luck < 0.5:
            writer = writers[0]
            drawn = writer.waiting_for.on == "chance"
            writer.play(None if drawn else writer.match.state.random_move(rng))
        elif luck < 0.7:
            under_way = [*under_way[-5:], core.write_message(session.match)]  # the oldest is lost
        elif under_way:  # any of them, and again and again
            text = rng.choice(under_way)
            session.match = core.read_message(text, session.match, session.people_here)
    assert all(each.match.over and each.match.log == sessions[0].match.log for each in sessions)
