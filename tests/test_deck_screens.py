import ast
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from deck_tables import CARDS, FILES, HEADER, PHOTO, cards_of, own_deck, read, rows, table

import pygame_core.decks
from pygame_core.decks.photos import photo_name
from pygame_core.decks.writing import write_file, write_link
from spieltisch.page.screens.decks import reasons


class File:
    def __init__(self, data, name="Autos.csv", size=None):
        self.data, self.name, self.size = data, name, size or len(data)

    async def read(self):
        return self.data


@pytest.fixture
def importing(visit):
    def pick(content, **options):
        app = visit("#/decks/import", **options)
        if isinstance(content, str):
            content = (FILES / content).read_bytes()
        app.do("files", "", [File(table(content).encode() if type(content) is list else content)])
        if "Go on" in app.html:  # to the editor's questions
            app.do("edit")
        return app

    return pick


def text(app):
    return unescape(re.sub(r"<[^>]+>", " ", app.html))


def saved(app):
    """Go on to the preview and save."""
    if "Save the deck" not in app.html:
        app.do("check")
    assert ("Save the deck" in app.html, app.app.store.decks()) == (True, {}), text(app)
    app.do("save")
    (deck,) = app.app.store.decks().values()
    assert app.app.store.read_draft() is None
    return deck


def with_photo():
    deck = own_deck()
    return replace(deck, cards=(replace(deck.cards[0], picture=photo_name(PHOTO)), *deck.cards[1:]))


def test_an_ordinary_file_is_previewed_and_then_stored(importing):
    app = importing("same-deck/excel-german.csv")
    assert ("Möwe Coupé" in text(app), app.host.storage) == (True, {})
    assert cards_of(saved(app)) == CARDS
    assert app.host.title == "Omas Autoquartett"


def test_a_missing_number_is_all_that_is_asked_for(importing):
    app = importing("needs-an-answer/missing-value.csv")
    assert "Card 3B (row 11), Leistung: “k. A.” is not a number." in text(app)
    assert (app.html.count("<input"), app.host.storage) == (1, {})
    app.do("type", "cell-9-2", "2")
    app.do("type", "cell-9-2", "243")
    app.do("next", "cell-9-2")
    assert cards_of(saved(app)) == CARDS


def test_two_more_cards(importing):
    app = importing("needs-an-answer/thirty-cards.csv")
    assert "8C and 8D are missing" in text(app)
    for card in (30, 31):
        app.do("type", f"name-{card}", CARDS[card]["name"])
        for value, number in enumerate(CARDS[card]["numbers"]):
            app.do("type", f"cell-{card}-{value}", str(number).replace(".", ","))
    assert cards_of(saved(app)) == CARDS


def test_which_values(importing):
    app = importing("needs-an-answer/six-values.csv")
    for index in range(6):
        app.do("pick", str(index), "on")
    app.do("check")
    assert "(6 chosen)" in text(app)
    app.do("pick", "5", "")
    assert cards_of(saved(app)) == CARDS


def test_which_quartets(importing):
    app = importing([[f"Extra {n}", 1, 2, 3, 4, 5] for n in range(4)] + [r[1:] for r in rows()])
    app.do("pick", "1", "")
    app.do("pick", "9", "on")
    assert cards_of(saved(app)) == CARDS


def test_the_right_code(importing):
    app = importing("needs-an-answer/code-twice.csv")
    assert "The code 2A is in rows 6 and 7." in text(app)
    app.do("answer", "code-5", "2B")
    assert cards_of(saved(app)) == CARDS


def test_leaving_out_a_joker(importing):
    app = importing([HEADER, ["", "Joker", 1, 2, 3, 4, 5], *rows()])
    app.do("answer", "code-32", "-")
    assert cards_of(saved(app)) == CARDS


def test_a_value_that_is_the_same_everywhere_is_refused_with_the_reason(importing):
    app = importing([HEADER, *([*row[:2], 4, *row[3:]] for row in rows())])
    app.do("check")
    assert "“Sitze” is the same on all cards" in text(app)
    app.do("remove_value", "0")
    assert len(saved(app).values) == 4


def test_a_card_that_cannot_lose_gets_a_note(importing):
    app = importing([HEADER, ["1A", "Rakete", 9, 9999, 999, 9999, 1], *rows()[1:]])
    assert "1A Rakete is the best in every value" in text(app)


def test_a_failed_import_says_why_in_german_and_changes_nothing(importing):
    app = importing(b"%PDF-1.7", languages=["de"])
    assert "Autos.csv: PDF-Dateien lassen sich nicht einlesen" in text(app)
    assert app.host.storage == {}


def test_a_huge_file_is_refused_unread(visit):
    app = visit("#/decks/import")
    app.do("files", "", [File(None, size=10**9)])
    assert "50 MB at most" in text(app)


def test_every_reason_that_a_file_can_give_has_its_own_text():
    sources = Path(pygame_core.decks.__file__).parent.rglob("*.py")
    calls = [n for s in sources for n in ast.walk(ast.parse(s.read_bytes())) if type(n) is ast.Call]
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", "") == "DeckError"]
    raised = {first.value for first in firsts if isinstance(first, ast.Constant)}
    explained = Path(reasons.__file__).read_text("utf-8")
    unexplained = {reason for reason in raised if f'"{reason}"' not in explained}
    assert unexplained == {"damaged", "card-count", "value-count"}  # all are damaged data


def test_typing_a_deck_with_enter_and_a_reload_half_way(visit):
    app = visit("#/decks")
    app.do("new")
    app.do("remove_value", "4")
    texts = ["Autos", "Sitze", "", "Hubraum", "ccm", "Leistung", "PS", "Gewicht", "kg"]
    for index, card in enumerate(CARDS):
        texts += [""] * (index % 4 == 0) + [card["name"], *map(str, card["numbers"][:4])]
    key = "title"
    for step, typed in enumerate(texts):
        if step == 93:
            app = visit("#/decks/edit", storage=app.host.storage)
            assert "16 of 32 cards are there" in text(app)
        assert f'id="{key}"' in app.html
        app.do("type", key, typed)
        app.do("next", key)
        key = app.host.focused[1:]
    assert [list(card.numbers) for card in saved(app).cards] == [c["numbers"][:4] for c in CARDS]


@pytest.mark.parametrize(
    "block", [[HEADER, *rows()], [row[1:] for row in rows()]], ids=["whole", "names-on"]
)
def test_pasting_a_block(visit, block):
    app = visit("#/decks/edit")
    for key in ("title", *(f"value-{index}" for index in range(5))):
        app.do("type", key, key)
    app.do("paste", "name-0", table(block, "\t").replace(".", ","))
    assert cards_of(saved(app)) == CARDS


def test_a_pasted_column_keeps_its_gaps_and_one_too_long_changes_nothing(visit):
    app = visit("#/decks/edit")
    app.do("paste", "cell-29-1", "1.598 ccm\n\n9,5 ccm\n")
    app.do("paste", "cell-30-1", "1\n2\n3")
    draft = app.app.screen.draft
    assert [card.cells[1] for card in draft.cards[29:]] == [1598, "", 9.5]
    assert draft.values[1].unit == "ccm"
    assert "that is 3 × 1 cells, and from here there is room for 2 × 4" in text(app)


def test_a_copy_of_a_built_in_deck_is_ones_own(visit):
    app = visit("#/decks/view/mammals")
    app.do("copy")
    app.do("type", "name-0", "<b>Zoë</b> & 🦊")
    app.do("type", "cell-0-0", "0,2 t")
    deck = saved(app)
    assert (deck.key, deck.name, deck.cards[0].numbers[0]) == ("", "Mammals (copy)", 200_000)
    assert "&lt;b&gt;Zoë&lt;/b&gt; &amp; 🦊" in app.html


def test_editing_replaces_the_deck(importing):
    app = importing([HEADER, *rows()])
    saved(app)
    app.do("edit")
    app.do("direction", "0", "lower")
    app.do("check")
    app.do("save")
    assert [deck.values[0].lower_wins for deck in app.app.store.decks().values()] == [True]


def test_the_grid_follows_every_change(visit):
    app = visit("#/decks/edit")
    app.do("type", "value-0", "Kälte")
    app.do("type", "unit-0", "°C")
    app.do("type", "cell-1-1", "viel")
    assert (text(app).count("Kälte  °C"), app.html.count('inputmode="text"')) == (4, 4)
    assert app.html.count("aria-invalid") == 1
    app.do("language", "", "de")
    assert "Value" not in app.html


def test_a_draft_is_not_replaced_unasked(visit):
    app = visit("#/decks/edit")
    app.do("type", "title", "Loks")
    app.go("#/decks/import")
    app.do("paste", "", table(rows()[:30]))
    app.do("edit")
    assert "You have not finished “Loks”" in text(app)
    app.do("close")
    app.go("#/decks")
    assert "Draft: Loks" in text(app)


def test_a_stale_tab_follows_the_draft(visit):
    first = visit("#/decks/edit")
    first.do("type", "title", "Loks")
    second = visit("#/decks/edit", storage=first.host.storage)
    second.do("type", "name-0", "Krokodil")
    first.run(lambda: first.app.storage_changed("spieltisch:draft"))
    assert "Krokodil" in first.html


def test_a_link_opens_the_preview_and_is_stored_once(visit):
    app = visit(write_link(own_deck()))
    assert saved(app) == own_deck()
    app.do("share")
    app.do("link")
    app.go("#/decks/import")
    app.do("paste", "", app.host.clipboard)
    app.do("save")
    assert len(app.app.store.decks()) == 1


def test_photos_are_stored_on_saving_and_exported_again(importing):
    file = write_file(with_photo(), {photo_name(PHOTO): PHOTO})
    app = importing(file)
    assert app.host.photos == {}
    saved(app)
    app.do("share")
    app.do("file")
    app.do("table", "de")
    assert app.host.shared[0] == ("Autos.json", file, "application/json")
    assert read(app.host.shared[1][1]) == own_deck()


def test_without_room_for_photos_the_deck_can_be_had_without(importing):
    app = importing(write_file(with_photo(), {photo_name(PHOTO): PHOTO}))
    app.host.photos.full = True
    app.do("save")
    assert ("no room left for photos" in text(app), app.app.store.decks()) == (True, {})
    app.do("save_bare")
    assert list(app.app.store.decks().values()) == [own_deck()]


@pytest.mark.parametrize("in_a_game", [False, True])
def test_deleting_a_deck_spares_only_a_saved_games_photos(importing, in_a_game):
    app = importing(write_file(with_photo(), {photo_name(PHOTO): PHOTO}))
    saved(app)
    if in_a_game:
        app.go("#/new/quartett/" + next(iter(app.app.store.decks())))
        app.do("start")
        assert app.host.route().startswith("#/game/")
        app.go("#/decks/view/" + next(iter(app.app.store.decks())))
    app.do("delete")
    assert app.app.store.decks()
    app.do("yes")
    assert (app.app.store.decks(), bool(app.host.photos)) == ({}, in_a_game)


def test_a_draft_that_cannot_be_read_is_set_aside(visit):
    app = visit("#/")
    app.host.storage["spieltisch:draft"] = text = '{"draft": {"version": 1, "cards": 7}}'
    app.go("#/decks")
    assert [app.app.store.storage.get(aside.key) for aside in app.app.store.storage.asides()] == [
        text
    ]
