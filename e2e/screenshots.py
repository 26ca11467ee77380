"""Remakes the README's pictures: python -m e2e.screenshots"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from e2e.browsers import launch
from e2e.browsing import wait_ready
from e2e.hosting import Host
from e2e.playing import QUICK_CLOCK, play_until, seeded, set_up, tap_next
from spieltisch.site.building import build

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def take_pictures(page):
    rng = Random(1)

    def picture(name, after_taps=0, of="body"):
        for _ in range(after_taps):
            tap_next(page, rng)
        play_until(page, rng, of) if after_taps else page.wait_for_selector(of)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=FOLDER / f"{name}.jpg", quality=88)

    picture("home")
    set_up(page, "quadrat", ["Oma", "Mia", "normal"])
    picture("quadrat", 16, ".field.lit")
    set_up(page, "quartett", ["Mia", "Opa"])
    picture("quartett", 58, ".rank.attacked button.lit")
    page.emulate_media(color_scheme="dark")
    picture("fight", 1, ".victor")


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        host = Host(Path(folder))
        page = launch(playwright).new_page(
            viewport={"width": 1024, "height": 690},
            locale="de-DE",
            has_touch=True,
            reduced_motion="reduce",
        )
        page.add_init_script("delete Navigator.prototype.serviceWorker;" + seeded(7) + QUICK_CLOCK)
        page.goto(host.url)
        wait_ready(page)
        take_pictures(page)
        host.stop()


if __name__ == "__main__":
    main()
