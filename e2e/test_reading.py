"""The rules, the About page and the print screens, as seen on a screen."""

import pytest
from playwright.sync_api import expect

from e2e.browsing import axe
from pygame_core.quadrat.options import VARIANTS

# Each route, and something that only its screen has.
SCREENS = {
    "rules": ".rule-game",
    "rules/quartett": ".fig-pyramid",
    **{
        f"rules/quadrat/{variant}": f"[data-arg={variant}][aria-pressed=true]"
        for variant in VARIANTS
    },
    "about": ".about-credits",
    "print": ".print-list",
    "print/deck/elements": ".paper-cards",
    "print/squares": ".paper-square",
    "print/track": ".paper-track",
    "print/rules/quadrat": ".paper-quadrat",
    "print/rules/quartett": ".paper-quartett",
}
SPILLING_FIGURES = """[...document.querySelectorAll(".rule-steps .fig")]
    .filter(figure => figure.scrollWidth > figure.clientWidth)
    .map(figure => figure.parentNode.querySelector("h2").textContent)"""


@pytest.mark.parametrize(
    ("theme", "locale", "viewport"),
    [("light", "en-GB", (768, 1024)), ("dark", "de-DE", (390, 844))],
)
def test_every_screen_fits_and_is_accessible(open_app, theme, locale, viewport):
    page = open_app(viewport=viewport, color_scheme=theme, locale=locale)
    for route, landmark in SCREENS.items():
        page.evaluate("route => location.hash = route", f"#/{route}")
        expect(page.locator(landmark).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport[0], route
        assert page.evaluate(SPILLING_FIGURES) == [], route
        assert axe(page) == [], route


def test_the_licences_open_in_full_and_close_again(open_app):
    page = open_app("#/about", viewport=(390, 844))
    page.get_by_role("button", name="Alle Lizenzen im Wortlaut").tap()
    expect(page.get_by_role("dialog")).to_contain_text("SIL OPEN FONT LICENSE")
    assert axe(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_site_keeps_the_notice_of_the_elements_source(site_folder):
    assert "Lukasz Mentel" in (site_folder / "licences.txt").read_text("utf-8-sig")
