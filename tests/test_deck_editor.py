"""Typing and pasting a deck, its photos, and any number of drafts."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from deck_tables import CARDS, FAMILIES, FILES, HEADER, PHOTO, cards_of, own_deck, rows, table
from stand_ins import FakeUpload
from tapping import text_of

from pygame_core.decks.checks import outliers
from pygame_core.decks.draft import Draft
from pygame_core.decks.icons import ICONS
from pygame_core.decks.photos import Crop, photo_name
from spieltisch.page.screens.decks.icon_names import icon_names

VALUES = [("Sitze", ""), ("Hubraum", "ccm"), ("Leistung", "PS"), ("Gewicht", "kg"), ("Zeit", "s")]
NEW = "#/decks/edit/a/new"


class Typist:
    """Types into the field that has the focus, and counts keys and taps."""

    def __init__(self, app):
        self.app, self.field, self.keys, self.taps = app, "title", 0, 0

    def type(self, *texts, key_by_key=False):
        for text in texts:
            assert f'id="{self.field}"' in self.app.html
            for end in range(1 if key_by_key else len(text) or 1, len(text) + 1):
                self.app.do("type", self.field, text[:end])
            self.app.do("next", self.field)
            self.keys += len(text) + 1
            self.field = self.app.host.focused[1:]

    def tap(self, name, arg=""):
        assert f'data-tap="{name}" data-arg="{arg}"' in self.app.html
        self.app.do(name, arg)
        self.taps += 1


def printed(card):
    return [f"{number:,}".translate(str.maketrans(",.", ".,")) for number in card["numbers"]]


def with_values(visit, values=VALUES):
    typist = Typist(visit(NEW))
    typist.type("Autos", *(text for value in values for text in value))
    return typist


def saved(app):
    if app.host.title != "Preview":
        app.do("check")
    assert app.host.title == "Preview", text_of(app.html)
    app.do("save")
    return app.app.store.decks()[app.host.route().rpartition("/")[2]]


def editing(visit, deck=None):
    app = visit("#/decks")
    app.go("#/decks/view/" + app.app.store.save_deck(deck or own_deck()))
    app.do("edit")
    return app


def reloaded(visit, app):
    return visit(app.host.route(), storage=app.host.storage)


def test_typing_costs_the_decks_characters_and_one_key_a_field(visit):
    texts = ["Autos", *(text for value in VALUES for text in value)]
    for at, card in enumerate(CARDS):
        texts += [FAMILIES[at // 4]] * (at % 4 == 0) + [card["name"], *printed(card)]
    typist = Typist(visit(NEW))
    typist.type(*texts[:23], key_by_key=True)
    typist.type(*texts[23:111])
    typist.app = reloaded(visit, typist.app)
    assert "16 of 32 cards are complete" in typist.app.html
    typist.type(*texts[111:])
    assert typist.app.host.title == "Preview"  # with no tap, and no question
    assert (len(texts), typist.keys, typist.taps) == (211, len("".join(texts)) + 211, 0)
    deck = saved(typist.app)
    assert (cards_of(deck), list(deck.quartets)) == (CARDS, FAMILIES)
    assert typist.app.app.store.drafts.ids() == []


def test_a_pasted_card_costs_two_taps_and_the_one_that_safari_asks_for(visit, monkeypatch):
    typist = Typist(visit(NEW))
    app, texts = typist.app, []
    for card in CARDS:
        figures = zip(VALUES, printed(card), strict=True)
        lines = (f"{name}\n{figure} {unit}" for (name, unit), figure in figures)
        texts.append("\n".join([card["code"], card["name"], *lines]))

    async def read_clipboard():
        return texts.pop()  # as cards come off a pile: not in order

    clipboard = SimpleNamespace(read_clipboard=read_clipboard)
    monkeypatch.setattr(type(app.host), "connections", clipboard, raising=False)
    app.do("type", "title", "Autos")
    typist.tap("paste_card")
    typist.tap("step", "cards")
    while texts:
        typist.tap("paste_card")
        typist.tap("onward")
    assert (app.host.title, typist.taps) == ("Preview", 2 * 32)
    deck = saved(app)
    assert (cards_of(deck), [(value.name, value.unit) for value in deck.values]) == (CARDS, VALUES)


def subtitled(name, subtitle, seats):
    return f"{name}\n{subtitle}\nSitze {seats}\nHubraum 900\nLeistung 40\nGewicht 700\nZeit 21"


def test_one_tap_says_for_all_cards_that_the_name_is_the_upper_line(visit):
    app = with_values(visit).app
    app.do("paste", "name-0", subtitled("Fiat 127", "Italien", 4))
    assert "Take “Fiat 127” as the name" in app.html
    app.do("other_name", "Fiat 127")
    app.do("paste", "name-0", subtitled("Renault 4", "Frankreich", 5))
    draft = app.app.screen.draft
    assert [card.name for card in draft.cards[:2]] == ["Fiat 127", "Renault 4"]
    assert draft.quartets[0] == "Italien"


def test_a_line_that_two_pasted_cards_share_does_not_make_them_one(visit):
    app = with_values(visit).app
    for name, seats in (("Fiat 127", 4), ("Fiat 238", 9)):
        app.do("paste", "name-0", subtitled(name, "Italien", seats))
    assert [card.cells[0] for card in app.app.screen.draft.cards[:2]] == [4, 9]


def test_text_scanned_into_the_name_fills_the_card(visit):
    typist = with_values(visit)
    typist.type("", "Blitz 2 Sitze 4 Hubraum 1116 ccm Leistung 160 PS Gewicht 941 kg Zeit 16,7 s")
    card = typist.app.app.screen.draft.cards[0]
    assert (card.name, card.cells) == ("Blitz 2", CARDS[0]["numbers"])


def test_figures_go_in_as_printed_and_bring_their_units(visit):
    typist = with_values(visit, [(name, "") for name in ("Kraft", "Runde", "Alter", "Preis")])
    typist.type("")  # no fifth value
    for at in range(32):
        figures = "110 kW/150 PS", "1:30 min", "6½", "k. A."
        others = f"{at + 100}", f"2:{at:02}", f"{at}", f"{at + 10} €"
        typist.type(*[""] * (at % 4 == 0), f"Karte {at}", *(others if at else figures))
    deck = saved(typist.app)
    shown = [deck.shown(deck.cards[0], index, "de") for index in range(4)]
    assert shown == [("150", "PS"), ("1:30", "min"), ("6,5", ""), ("–", "")]
    assert deck.shown(deck.cards[20], 1, "de") == ("2:20", "min")


@pytest.mark.parametrize("onward", [("next", "cell-0-0"), ("type", "cell-0-1", "1")])
def test_the_first_cards_units_are_taken_at_once(visit, onward):
    app = with_values(visit, [("Kraft", ""), *VALUES[1:]]).app
    app.do("type", "cell-0-0", "221 kW/300 PS")
    app.do(*onward)
    assert ("= 300 PS" in app.html, "aria-invalid" in app.html) == (True, False)


def test_the_end_of_an_even_spread_is_not_flagged():
    draft = Draft.of(own_deck())
    for card, number in zip(draft.cards, [1, 2, 4, *range(20, 49)], strict=True):
        card.cells[:] = [number, number if number > 4 else 2.5 * number + 2, 1, 1, 1]
    assert outliers(draft) == {(0, 0), (1, 0), (2, 0)}


def test_a_figure_is_read_again_when_its_unit_changes(visit):
    app = editing(visit)
    app.do("type", "cell-0-3", "2 t")
    assert app.app.screen.draft.cards[0].cells[3] == 2000
    app = reloaded(visit, app)
    assert ('value="2 t"' in app.html, "= 2000 kg" in app.html) == (True, True)
    app.do("type", "unit-3", "m")
    assert "This cannot be turned into m." in app.html
    app.do("type", "unit-3", "t")
    assert [card.numbers[3] for card in saved(app).cards[:2]] == [2, CARDS[1]["numbers"][3]]


def test_a_figure_far_out_of_line_is_flagged_and_accepted(visit):
    app = editing(visit)
    app.do("type", "cell-0-2", "16000")
    assert "Very different" not in app.html  # not while it is being typed
    app.do("next", "cell-0-2")
    assert app.html.count("Very different") == 1
    app.do("check")
    assert "1A Blitz Coupé, Leistung: 16000" in app.html
    assert saved(app).cards[0].numbers[2] == 16000


def test_on_a_phone_a_button_stands_in_for_enter(visit):
    app = with_values(visit).app
    for text in ["Blitze", "Blitz", "4", "1116", "160", "941", "16,7"]:
        app.do("type", app.host.focused[1:], text)
        app.do("onward")
    assert (app.host.focused, app.html.count('inputmode="decimal"')) == ("#name-1", 5)
    app.do("letters")
    assert (app.host.focused, app.html.count('inputmode="text"')) == ("#name-1", 5)


def test_a_value_with_figures_below_zero_gets_a_keyboard_with_a_minus(visit):
    app = with_values(visit, [("Kälte", "°C"), *VALUES[1:]]).app
    assert app.html.count('inputmode="text"') == 1
    app.do("language", "", "de")
    assert "complete" not in text_of(app.html)


def test_the_player_can_change_an_icon(visit):
    app = editing(visit)
    app.do("step", "values")
    assert "icon-armchair" in app.html
    app.do("look", "0")
    app.do("notation", "", "marks")
    app.do("icon", "users")
    value = saved(app).values[0]
    assert (value.icon, value.notation, set(icon_names())) == ("users", "marks", set(ICONS))


@pytest.mark.parametrize(
    "block", [[HEADER, *rows()], [row[1:] for row in rows()]], ids=["whole", "names-on"]
)
def test_pasting_a_block(visit, block):
    app = with_values(visit).app
    app.do("paste", "name-0", table(block, "\t").replace(".", ","))
    assert cards_of(saved(app)) == CARDS


def test_a_pasted_column_keeps_its_gaps_and_one_too_long_changes_nothing(visit):
    app = visit(NEW)
    app.do("paste", "cell-29-1", "1.598 ccm\n\n9,5 ccm\n")
    app.do("paste", "cell-30-1", "1\n2\n3")
    draft = app.app.screen.draft
    assert [card.cells[1] for card in draft.cards[29:]] == [1598, "", 9.5]
    assert draft.values[1].unit == "ccm"
    assert "that is 3 × 1 cells, and from here there is room for 2 × 4" in app.html


def test_many_photos_keep_their_order_and_can_be_cropped_alike(visit):
    app = editing(visit)
    photos = [PHOTO + b"a", b"%PDF", PHOTO + b"c", PHOTO + b"d"]
    app.do("photos", "29", [FakeUpload(data, "IMG.jpg") for data in photos])
    assert "IMG.jpg: This picture cannot be shown" in app.html
    assert "No card is left for 1 photo." in app.html
    app.do("crop", "29")
    app.do("slide", "size", "50")
    app.do("pan", "", -9999, 300)
    app.do("crop_all", "", "on")
    app.do("cropped")
    crop = repr(Crop(0, 0.75, 0.5)).encode()
    deck = saved(app)
    wanted = [photo_name(photos[0] + crop), "", photo_name(photos[2] + crop)]
    assert [card.picture for card in deck.cards[29:]] == wanted
    assert set(app.host.photos) == set(deck.photos)  # the originals have gone with the draft
    for route in ("#/decks", "#/new/quartett", "#/print"):
        app.go(route)
        assert f"blob:{wanted[0]}" in app.html, route


@pytest.mark.parametrize("way", ["edit", "copy"])
def test_a_deck_just_opened_survives_a_reload_and_is_no_draft_yet(visit, way):
    app = visit("#/decks")
    app.go("#/decks/view/" + app.app.store.save_deck(own_deck()))
    app.do(way)
    app = reloaded(visit, app)
    assert ('value="Blitz Coupé"' in app.html, app.app.store.drafts.ids()) == (True, [])


def test_a_copy_of_a_built_in_deck_is_ones_own(visit):
    app = visit("#/decks/view/mammals")
    app.do("copy")
    app.do("type", "name-0", "<b>Zoë</b> & 🦊")
    app.do("type", "cell-0-0", "0,2 t")
    deck = saved(app)
    assert (deck.key, deck.name, deck.cards[0].numbers[0]) == ("", "Mammals (copy)", 200_000)
    assert "&lt;b&gt;Zoë&lt;/b&gt; &amp; 🦊" in app.html


def test_editing_replaces_the_deck_unless_it_has_changed_meanwhile(visit):
    first = editing(visit)
    (deck_id,) = first.app.store.decks()
    second = visit(f"#/decks/edit/b/edit/{deck_id}", storage=first.host.storage)
    first.do("direction", "0", "lower")
    second.do("type", "name-0", "Donner")
    saved(first)
    assert [deck.values[0].lower_wins for deck in first.app.store.decks().values()] == [True]
    saved(second)
    decks = second.app.store.decks().values()
    assert [deck.cards[0].name for deck in decks] == ["Blitz Coupé", "Donner"]


def test_the_released_draft_and_those_of_two_tabs_are_all_kept(visit):
    first = visit(NEW)
    released = (FILES / "version-1" / "draft.json").read_text("utf-8")
    first.host.storage["spieltisch:draft"] = f'{{"deck": null, "draft": {released}}}'
    assert visit("#/decks/edit", storage=first.host.storage).app.screen.draft.cards[9].name
    second = visit("#/decks/edit/b/new", storage=first.host.storage)
    first.do("type", "title", "Loks")
    second.do("type", "title", "Loks")
    first.run(lambda: first.app.storage_changed("spieltisch:draft:b"))
    first.go("#/decks")
    assert text_of(first.html).count("Draft: ") == 3
    assert "Draft: Loks (2)" in first.html
    first.do("discard", "a")
    first.do("yes")
    assert first.app.store.drafts.ids() == ["draft", "b"]


def test_a_stale_tab_follows_its_draft(visit):
    first = with_values(visit).app
    reloaded(visit, first).do("type", "name-0", "Krokodil")
    first.run(lambda: first.app.storage_changed("spieltisch:draft:a"))
    assert 'value="Krokodil"' in first.html


def test_a_draft_that_cannot_be_read_is_set_aside(visit):
    app = visit("#/")
    app.host.storage["spieltisch:draft"] = text = '{"draft": {"version": 1, "cards": 7}}'
    app.go("#/decks")
    storage = app.app.store.storage
    assert [storage.get(aside.key) for aside in storage.asides()] == [text]


def test_decks_of_one_name_are_told_apart_and_the_older_keeps_its_name(visit):
    app = visit("#/")
    app.app.store.save_deck(replace(own_deck(), name="Mammals"))
    older = app.app.store.save_deck(own_deck(), "ffffffffffff")
    newer = app.app.store.save_deck(replace(own_deck(), quartets=FAMILIES))
    for route in ("#/decks", "#/new/quartett", "#/print"):
        app.go(route)
        assert ("Autos (2)" in app.html, "Mammals (2)" in app.html) == (True, True), route
    titles = [
        visit(f"#/decks/view/{one}", storage=app.host.storage).host.title for one in (older, newer)
    ]
    assert titles == ["Autos", "Autos (2)"]
