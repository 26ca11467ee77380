"""Icons, marks, dashes, stand-ins and spare values, in the model and in its stored form."""

import json
from dataclasses import replace

import pytest
from deck_tables import FILES

from pygame_core.decks import Deck, DeckError, builtin_decks
from pygame_core.decks.draft import Draft
from pygame_core.decks.icons import suggest_icon
from pygame_core.decks.writing import write_csv
from pygame_core.quartett.strength import strength_of

OLD = json.loads((FILES / "version-1" / "stored.json").read_bytes())
NEW = json.loads((FILES / "version-2" / "stored.json").read_bytes())
DECK = Deck.from_json(NEW)
SEATS, POWER, TIME = 0, 1, 3


def test_a_deck_that_uses_nothing_new_is_stored_as_before():
    assert Deck.from_json(OLD).to_json() == OLD
    assert Draft.of(Deck.from_json(OLD)).deck().to_json() == OLD


def test_version_2_stays_readable_and_survives_the_editor():
    assert (DECK.to_json(), NEW["version"]) == (NEW, 2)
    assert (DECK.values[SEATS].icon, DECK.values[SEATS].notation) == ("armchair", "marks")
    assert [card.code for card in DECK.cards if card.stand_in] == ["8D"]
    assert (DECK.spare[0].name, DECK.spare[0].cells[:2]) == ("Hubraum", (1116, "groß"))
    assert Draft.from_json(Draft.of(DECK).to_json()).deck() == DECK


@pytest.mark.parametrize("value", [POWER, TIME])
def test_a_dash_is_the_worst_whichever_way_a_value_wins(value):
    dash = DECK.card("1B")
    assert DECK.shown(dash, value, "de") == ("–", "")
    others = [DECK.strength(card, value) for card in DECK.cards if card != dash]
    assert (DECK.strength(dash, value), min(others) > 0, max(others)) == (0, True, 1)
    assert strength_of(DECK).ranks[1][value] == 0


def test_where_lower_wins_the_lowest_is_strongest():
    timed = [card for card in DECK.cards if card.numbers[TIME]]
    assert DECK.strength(min(timed, key=lambda card: card.numbers[TIME]), TIME) == 1
    assert DECK.shown(DECK.card("1A"), TIME, "de") == ("16:42", "min")


def test_marks_are_for_numbers_that_can_be_counted():
    draft = Draft.of(DECK)
    draft.cards[0].cells[SEATS] = 54
    assert draft.deck().values[SEATS].notation == ""
    with pytest.raises(DeckError, match="notation"):
        replace(draft.deck(), values=DECK.values)


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_built_in_decks_of_older_saves_are_suggested_the_same_icons(language):
    for deck in builtin_decks()[:4]:
        for value in deck.in_language(language).values:
            assert suggest_icon(value.name, value.unit) == value.icon


def test_a_dash_alone_makes_version_2():
    draft = Draft.of(Deck.from_json(OLD))
    draft.cards[0].cells[0] = None
    assert draft.deck().to_json()["version"] == 2


def test_a_draft_of_version_2_keeps_its_figures_as_typed_and_its_crop():
    stored = json.loads((FILES / "version-2" / "draft.json").read_bytes())
    draft = Draft.from_json(stored)
    weights = [card.cells[2] for card in draft.cards[:2]]
    assert [(cell, cell.text) for cell in weights] == [(1200, "1.200"), (2000, "2 t")]
    assert (draft.cards[0].crop, draft.to_json()) == ((0.5, 0.25, 0.8), stored)


def test_a_table_has_the_dashes_and_the_spare_values():
    lines = write_csv(DECK, "de").decode().splitlines()
    assert ('"Hubraum (ccm)"' in lines[1], lines[3].count('"–"')) == (True, 2)
