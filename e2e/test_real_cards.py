"""The companion for real cards, in the page."""

from random import Random

from playwright.sync_api import expect

from e2e.browsing import wait_ready
from e2e.looks import NAMES, check, check_sizes
from e2e.playing import QUICK_CLOCK, seeded, set_up, tap_next, wait_for_decision


def test_a_game_for_three_fits_every_screen_and_survives_a_reload(open_app):
    page = open_app(init_script=seeded(4) + QUICK_CLOCK)
    set_up(page, "quartett", NAMES[:3], rounds=None, deck="real-cards", race=True)
    rng, seen = Random(1), set()
    while wait_for_decision(page):
        kind = page.get_attribute(".real-scene", "class"), page.locator(".real-deeds li").count()
        if kind not in seen:
            seen.add(kind)
            check_sizes(page)
        tap_next(page, rng)
    check(page)
    assert len({phase for phase, _deeds in seen}) == 8

    verdict = page.inner_text("#verdict")
    page.reload()
    wait_ready(page)
    expect(page.locator("#verdict")).to_have_text(verdict)
    page.tap("#undo")
    expect(page.locator("#verdict")).to_have_count(0)
