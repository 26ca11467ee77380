"""What the tests of the import and the editor share."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.browsing import axe

FILES = Path(__file__).parent.parent / "tests" / "deck_files"
GERMAN = (FILES / "same-deck" / "excel-german.csv").read_bytes().decode("cp1252")
SAFARI = """Object.defineProperty(Navigator.prototype, "vendor", {value: "Apple Computer, Inc."})"""


def tap(page, name):
    # The shield against double taps would swallow a tap at the same place.
    expect(page.locator("#shield")).to_be_hidden()
    page.get_by_role("button", name=name, exact=True).last.click()


def check_looks(page):
    for theme in ("dark", "light"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        axe(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def pick(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
