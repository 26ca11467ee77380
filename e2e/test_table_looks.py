"""The frame and the board of Goldiges Quadrat at every size, with the most players."""

from random import Random

import pytest

from e2e.looks import NAMES, WILD_NAMES, check, check_sizes, faults_at
from e2e.playing import QUICK_CLOCK, go, play_until, seeded, sit_down
from pygame_core import start
from pygame_core.match import Customs
from pygame_core.series import Round, Series
from pygame_core.state import CHANCE

# Pauses never end, so that scenes and forced moves stay on show.
STOPPED_CLOCK = """{
    const wait = setTimeout;
    window.setTimeout = (action, delay, ...more) =>
        delay > 600 && location.hash.startsWith("#/game") ? 0 : wait(action, delay, ...more);
}"""


def random_game(players, options):
    """Each state of one game, with the log that leads to it."""
    rng, state, log = Random(1), start("quadrat", players, **options), []
    while state.actor is not None:
        yield state, list(log)
        log.append(state.random_move(rng))
        state = state.play(log[-1])
    yield state, log


def kinds_of_decision(players, options):
    """A log for each kind: by the verbs that are legal, and whether a double lies."""
    found = {}
    for state, log in random_game(players, options):
        if state.actor not in (CHANCE, None):
            verbs = frozenset(move.split()[0] for move in state.legal_moves())
            found[verbs, len(set(state.view(None).dice or ()))] = log
    return list(found.values())


@pytest.fixture
def table(open_app):
    return open_app(init_script=STOPPED_CLOCK)


def test_home_set_up_and_guides(open_app):
    page = open_app(init_script=seeded(4) + QUICK_CLOCK)
    for game in ("quadrat", "quartett"):
        go(page, f"#/new/{game}")
        page.tap("[data-tap=add]")
        check(page)
    go(page, "#/learn/quadrat")
    play_until(page, Random(1), "#do-move-roll")
    check(page)
    go(page, "#/")
    page.wait_for_selector("#running")
    check(page)


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ({"variant": "stack", "sum_difference": True, "may_pass": True}, 6),
        ({"variant": "colours", "full_ranking": True}, 4),
        ({"variant": "memory"}, 1),
    ],
    ids=["stack", "colours", "memory"],
)
def test_every_kind_of_decision_for_six(table, options, kinds):
    logs = kinds_of_decision(6, options)
    assert len(logs) >= kinds
    for log in logs:
        sit_down(table, "quadrat", NAMES, options, log, series=Series(3))
        check_sizes(table)
    sit_down(table, "quadrat", NAMES, options, logs[0])
    table.locator("[data-focus]").first.tap()
    check(table)
    assert table.locator(".seat h2").all_text_contents() == NAMES


def test_any_number_of_players_and_any_names(table):
    options = {"sum_difference": True}
    for players in range(1, 6):
        sit_down(table, "quadrat", NAMES[:players], options, ["roll", "dice 6 3"])
        check_sizes(table)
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


def test_real_dice_the_dialogs_and_the_result_of_a_series(table):
    sit_down(table, "quadrat", NAMES, customs=Customs(own_dice=True))
    for selector in ("#do-move-roll", "[data-arg=menu]", "[data-tap=end]", "[data-tap=yes]"):
        table.tap(selector)
        check(table)
    options = {"variant": "colours", "full_ranking": True}
    *_, (_, log) = random_game(6, options)
    series = Series(2, (Round((1, 2, 3, 1, 1, 1), (2,)),))
    sit_down(table, "quadrat", NAMES, options, log, series=series)
    check(table)
    table.tap("#sheet [data-tap=close]")
    check_sizes(table)


def test_the_checks_see_what_is_wrong(table):
    sit_down(table, "quadrat", NAMES[:2], log=["roll", "dice 3 5"])
    table.evaluate(
        """() => {
            const style = (selector, css) => document.querySelector(selector).style.cssText = css;
            style("#news", "scale: 0.5");
            style(".seat h2", "width: 40px; white-space: nowrap");
            style("#field-3", "translate: 0 -700px");
        }"""
    )
    found = " ".join(faults_at(table, (1024, 690)))
    for fault in ("in news is 7.5 px", f"“{NAMES[0]}” is cut off", "field-3 is out of view"):
        assert fault in found
