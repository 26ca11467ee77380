"""One tablet shows nobody more than they may know."""

from random import Random

import pytest
from games_at_random import played, renamed
from tapping import match_at, offered, sit_down, text_of

from pygame_core.decks.deck import CODES
from pygame_core.match import Player, formality

ADA, BEN, EASY = Player("Ada"), Player("Ben"), Player("", "easy")
DEAL = "shuffle " + " ".join(CODES)
BUILT = [DEAL, "collect 3", "collect 5"] + [f"place {c}" for c in CODES[:4] + CODES[9:13]]


def all_that_shows(visit, players, log, look):
    table = sit_down(visit, "quartett", players, log=log)
    if look:
        table.do("reveal")
    pages = [table.html]
    table.do("open", "history")
    return [*pages, table.html, table.host.announced]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "look"),
    [([ADA, BEN], False), ([ADA, BEN], True), ([ADA, EASY], False)],
    ids=["on the table", "looking", "against the computer"],
)
def test_trading_unseen_cards_changes_nothing_on_the_page(visit, players, look):
    match, rng, compared = played("quartett", 2, {}, seed=3), Random(0), 0
    for length, state in list(enumerate(match.states))[3:110:2]:
        if state.actor not in (0, 1) or players[state.actor].level or formality(state):
            continue
        viewer = state.actor if look or EASY in players else None
        unseen = [card for card, face in enumerate(state.view(viewer).faces) if face is None]
        # One from a pyramid if there is one, since a leak would show there.
        cards = unseen[0], rng.choice(unseen[1:])
        one, other = (match.log[0].split()[1 + card] for card in cards)
        log = match.log[:length]
        twin = [renamed(move, {one: other, other: one}) for move in log]
        assert all_that_shows(visit, players, log, look) == all_that_shows(
            visit, players, twin, look
        )
        compared += 1
    assert compared > 10


def test_cards_and_banking_show_only_while_their_owner_looks(visit):
    table = sit_down(visit, "quartett", [ADA, BEN], log=BUILT)
    assert "Lion" not in table.html
    assert "Bank" not in table.html
    table.do("reveal")
    assert "Lion" in table.html
    assert ("pick", "bank") in offered(table.html)
    table.do("move", "swap 1A 1B")
    assert "table-card" not in table.html


def test_a_reload_hides_the_cards_again(visit):
    table = sit_down(visit, "quartett", [ADA, BEN], log=BUILT)
    table.do("reveal")
    assert "table-card" not in visit("#/game/a1", table.host.storage).html


def missed(visit, stack):
    log = [f"shuffle {' '.join(stack)}"]
    table = sit_down(visit, "quadrat", [ADA, BEN], {"variant": "memory"}, log)
    table.host.awake.clear()
    table.do("move", "guess 1")
    return table


def test_nothing_recalls_a_missed_card(visit):
    def afterwards(stack):
        table = missed(visit, stack)
        assert f"it is the {stack[0]}" in text_of(table.html)
        table.run(table.host.awake.set)
        pages = [table.html, table.host.announced[-1]]
        table.do("undo")
        table.do("open", "history")
        return [*pages, table.html]

    assert afterwards("789123456") == afterwards("879123456")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda table: table.do("close"),
        lambda table: table.do("skip"),
        lambda table: table.do("skip_guide"),
        lambda table: (table.do("open", "menu"), table.do("close")),
        lambda table: (table.go("#/rules/quadrat/memory"), table.go("#/game/a1")),
    ],
    ids=["late tap", "skip", "guide", "pause", "rules"],
)
def test_nothing_swallows_a_reveal_and_it_is_shown_only_once(visit, interrupt):
    table = missed(visit, "789123456")
    interrupt(table)
    assert "it is the 7" in text_of(table.html)
    table.run(table.host.awake.set)
    table.host.awake.clear()
    table.go("#/")
    table.go("#/game/a1")
    assert "it is the 7" not in text_of(table.html)


def test_reloading_during_a_reveal_does_not_take_the_guess_back(visit):
    again = visit("#/game/a1", missed(visit, "789123456").host.storage)
    assert match_at(again).log[1:] == ["guess 1"]
    assert "it is the 7" not in text_of(again.html)


def test_cards_can_be_hidden_again_without_moving(visit):
    table = sit_down(visit, "quartett", [ADA, BEN], log=BUILT)
    public = table.html
    table.do("reveal")
    assert table.html != public
    table.do("hide")
    assert table.html == public


def test_only_its_new_owner_sees_a_card_from_the_exchange_pile(visit):
    table = sit_down(visit, "quartett", [ADA, BEN], log=[*BUILT, "roll", "die 6"])
    table.do("reveal")
    table.host.awake.clear()
    table.do("move", "exchange 1B pile")
    drawn = match_at(table).state.view(0).deck.card("5C").name
    assert drawn in text_of(table.html)
    table.do("close")
    assert drawn not in table.html + "".join(table.host.announced)


def test_a_card_that_all_have_seen_defends_without_a_look(visit):
    first_fight = ["roll", "die 1", "attack 1 B", "defend 3C", "swap 3B 4B"]
    log = [*BUILT, *first_fight, "roll", "die 1", "attack 1 B"]
    table = sit_down(visit, "quartett", [ADA, BEN], log=log)
    assert offered(table.html) == [("move", "defend 3C"), ("reveal", ""), ("reveal", "")]
