"""The board of Goldiges Quadrat at every size, with the most players and the longest names."""

import pytest
from playwright.sync_api import expect

from e2e.looks import NAMES, WILD_NAMES, check, check_large_print, check_sizes
from e2e.playing import sit_down
from e2e.quadrat_moments import STOPPED_CLOCK, kinds_of_decision
from pygame_core.match import Customs
from pygame_core.series import Series

# The options that put most on the table, and how many kinds of decision a game then has.
VARIANTS = {
    "classic": ({"sum_difference": True, "may_pass": True}, 4),
    "stack": ({"sum_difference": True, "may_pass": True}, 6),
    "colours": ({"full_ranking": True}, 4),
    "memory": ({}, 1),
    "common": ({"sum_difference": True}, 4),
}
THREE_LINES = "Uwe Maximiliano Baum"


@pytest.fixture
def table(open_app):
    return open_app(init_script=STOPPED_CLOCK)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_kind_of_decision_for_six(table, variant):
    options, kinds = VARIANTS[variant]
    options = options | {"variant": variant}
    logs = list(kinds_of_decision(6, options).values())
    assert len(logs) >= kinds
    for log in logs:
        sit_down(table, "quadrat", NAMES, options, log, series=Series(3))
        check_sizes(table)
        check_large_print(table)
    sit_down(table, "quadrat", NAMES, options, logs[0])
    table.locator("[data-focus]").first.tap()
    check(table)
    check_large_print(table)
    assert table.locator(".seat h2").all_text_contents() == NAMES


@pytest.mark.parametrize("variant", ["classic", "colours"])
def test_any_number_of_players_and_any_names(table, variant):
    options, names = {"variant": variant, "sum_difference": True}, [THREE_LINES, *NAMES[:0:-1]]
    for players in range(1, 7):
        sit_down(table, "quadrat", names[:players], options, ["roll", "dice 6 3"])
        check_sizes(table)
        check_large_print(table)
    sit_down(table, "quadrat", WILD_NAMES[::-1], options, ["roll", "dice 6 6"])
    check(table, whole_names=False)
    assert table.locator(".seat h2").all_text_contents() == WILD_NAMES[::-1]


def test_the_felt_keeps_its_size_and_the_square_is_large(table):
    for size, least in (((1024, 690), 440), ((768, 1024), 500), ((390, 844), 290)):
        table.set_viewport_size({"width": size[0], "height": size[1]})
        boxes = []
        for log in ([], ["roll"], ["roll", "dice 2 2"]):
            sit_down(table, "quadrat", NAMES, log=log, customs=Customs(own_dice=True))
            boxes.append([table.locator(part).bounding_box() for part in ("#felt", "#square")])
        assert boxes == boxes[:1] * 3
        assert boxes[0][1]["width"] >= least


def test_a_missed_card_stays_in_view_on_a_phone_after_a_look_at_the_rules(open_app):
    page = open_app(init_script=STOPPED_CLOCK, viewport=(390, 844))
    sit_down(page, "quadrat", NAMES, {"variant": "memory"}, ["shuffle 7 1 2 3 4 5 6 8 9"])
    page.tap("#field-3")
    page.tap("#bar [href*=rules]")
    page.tap("[data-tap=back]")
    card = page.locator("#reveal").get_by_role("img", name="7")
    expect(card).to_be_in_viewport(ratio=1)
    assert card.bounding_box()["width"] >= 100


def test_real_dice_for_six(table):
    sit_down(table, "quadrat", NAMES, log=["roll"], customs=Customs(own_dice=True))
    check_sizes(table)
    check_large_print(table)
