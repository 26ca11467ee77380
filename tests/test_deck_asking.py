"""Decks as they really are: what the editor asks of a draft, and makes of the answers."""

import pytest
from deck_tables import CARDS, PHOTO, cards_of, own_deck
from stand_ins import FakeUpload
from tapping import text_of
from test_deck_editor import saved

from pygame_core.decks import CODES, choosing
from pygame_core.decks.draft import Draft, DraftCard, DraftValue
from pygame_core.decks.photos import photo_name
from spieltisch.page.screens.decks import work


@pytest.fixture
def draft():
    return Draft.of(own_deck())


@pytest.fixture
def ask(visit, draft):
    def begin():
        app = visit("#/decks")
        app.run(lambda: work.begin(app.app, work.Work(draft, ask=True)))
        return app

    return begin


def more_cards(draft, *codes):
    draft.cards += [DraftCard(code, f"Extra {code}", [1, 2, 3, 4, 5]) for code in codes]


def test_what_a_file_held_is_a_draft_of_its_own_at_once(visit, draft):
    app = visit("#/decks/edit")
    app.do("type", "title", "Loks")
    draft.cards.pop()
    app.run(lambda: work.begin(app.app, work.Work(draft, ask=True)))
    assert "31 of 32 cards" in visit(app.host.route(), storage=app.host.storage).html
    app.do("stand_ins")
    saved(app)
    assert [one.draft.name for one in work.stored_works(app.app)] == ["Loks"]


def test_eight_lost_cards_get_stand_ins_which_can_be_replaced(ask, draft):
    del draft.cards[::4]
    app = ask()
    assert ("Play with 8 stand-ins" in app.html, "Go on" in app.html) == (True, False)
    app.do("stand_ins")
    deck = saved(app)
    assert [card.code for card in deck.cards if card.stand_in] == list(CODES[::4])
    assert all(0.35 < deck.strength(deck.cards[0], value) < 0.65 for value in range(5))
    app.do("edit")
    app.do("real_card")
    app.do("type", "name-0", CARDS[0]["name"])
    for value, number in enumerate(CARDS[0]["numbers"]):
        app.do("type", f"cell-0-{value}", str(number))
    deck = saved(app)
    assert (cards_of(deck)[0], sum(card.stand_in for card in deck.cards)) == (CARDS[0], 7)


def test_nine_are_too_many_for_stand_ins(ask, draft):
    del draft.cards[23:]
    app = ask()
    assert "stand_ins" not in app.html
    app.do("type_card", "23")
    assert app.host.focused == "#name-23"


def test_photos_pass_over_the_cards_that_are_lost(ask, draft):
    del draft.cards[29]
    app = ask()
    app.do("photos", "28", [FakeUpload(PHOTO + bytes([n]), "IMG.jpg") for n in range(3)])
    app.do("stand_ins")
    assert [bool(card.picture) for card in saved(app).cards[28:]] == [True, False, True, True]


def test_cards_that_have_only_their_photos_are_one_question_and_keep_them(ask, draft):
    for card in draft.cards[2:]:
        card.name, card.cells, card.picture = "", [""] * 5, photo_name(PHOTO)
    draft.cards[0].cells[0] = ""
    app = ask()
    assert (app.html.count("deck-question"), app.host.title) == (1, draft.name)
    assert sum(bool(card.picture) for card in app.app.screen.draft.cards) == 30


def test_choose_for_me_takes_whole_quartets_without_gaps(ask, draft):
    draft.cards[0].cells[0] = "k. A."
    more_cards(draft, "9A", "9B", "10A", "10B", "10C", "10D")
    app = ask()
    app.do("choose_for_me")
    names = [card.name for card in saved(app).cards]
    assert names == [card["name"] for card in CARDS[4:]] + [f"Extra 10{c}" for c in "ABCD"]


def test_the_player_picks_quartets_and_single_cards(ask, draft):
    more_cards(draft, "9A", "9B", "9C", "9D")
    draft.quartets[1] = "Möwen"
    app = ask()
    for quartet in range(1, 10):
        app.do("pick_quartet", str(quartet), "on")
    app.do("check")
    assert "(36 chosen)" in app.html
    for index in (5, 32, 33, 34):
        app.do("pick", str(index), "")
    deck = saved(app)
    assert (deck.card("2B").name, deck.quartets[1]) == ("Extra 9D", "Möwen")
    assert cards_of(deck)[6:] == CARDS[6:]


def test_cards_without_quartets_are_dealt_into_them():
    draft = Draft("Viele", [DraftValue("a")], [DraftCard("", str(n), [n]) for n in range(50)])
    choosing.keep_cards(draft, choosing.best_cards(draft))
    assert [(card.code, card.cells[0]) for card in draft.cards] == list(
        zip(CODES, range(32), strict=True)
    )


def test_values_that_are_not_played_are_kept_for_another_day(ask, draft):
    draft.add_value()
    draft.values[5].name = "Baujahr"
    for at, card in enumerate(draft.cards):
        card.cells[5] = 1950 + at if at else "alt"
    app = ask()
    app.do("pick", "5", "on")
    app.do("check")
    assert "(6 chosen)" in app.html
    app.do("pick", "5", "")
    assert cards_of(saved(app)) == CARDS
    app.do("edit")
    app.do("played", "0", "")
    app.do("played", "5", "on")
    app.do("check")
    assert "“alt” is not a number" in app.html
    app.do("worst", "5")
    deck = saved(app)
    assert [card.numbers[4] for card in deck.cards[:2]] == [None, 1951]
    assert deck.spare[0].cells == tuple(card["numbers"][0] for card in CARDS)


def test_all_the_gaps_in_a_value_are_one_question(ask, draft):
    for card, text in zip(draft.cards, ["k. A.", "", "n/a"], strict=False):
        card.cells[2] = text
    app = ask()
    assert "Leistung: 3 cards have no figure" in app.html
    assert (app.html.count("deck-question"), app.html.count("<input")) == (1, 3)
    app.do("type", "cell-1-2", "243")
    app.do("worst", "2")
    assert [card.numbers[2] for card in saved(app).cards[:3]] == [None, 243, None]


def test_the_right_code(ask, draft):
    draft.cards[5].code, draft.cards[4].row, draft.cards[5].row = "2A", 6, 7
    app = ask()
    assert "The code 2A is in rows 6 and 7." in app.html
    app.do("answer", "code-5", "2B")
    assert cards_of(saved(app)) == CARDS


def test_leaving_out_a_joker(ask, draft):
    more_cards(draft, "")
    app = ask()
    app.do("answer", "code-32", "-")
    assert cards_of(saved(app)) == CARDS


def test_where_a_dot_groups_thousands_a_comma_starts_decimals(ask, draft):
    draft.cards[0].cells[1:4] = "1.200", "1,250", "1.300"
    draft.cards[1].cells[1] = "1,250"
    app = ask()
    assert "1200 (thousands)" in app.html
    app.do("answer", "mark-1", ",")
    deck = saved(app)
    assert (deck.cards[0].numbers[1:4], deck.cards[1].numbers[1]) == ((1200, 1.25, 1300), 1.25)


def test_a_caller_s_answer_is_about_the_first_mark_too(draft):
    draft.cards[0].cells[1], draft.cards[1].cells[1] = "1.200", "1,250"
    draft.read_numbers(1, decimal=False)
    assert [card.cells[1] for card in draft.cards[:2]] == [1200, 1.25]


def test_a_value_that_is_the_same_everywhere_is_refused_with_the_reason(ask, draft):
    for card in draft.cards:
        card.cells[0] = 4
    app = ask()
    assert "“Sitze” is the same on all cards" in text_of(app.html)
    app.do("without", "0")
    assert len(saved(app).values) == 4
