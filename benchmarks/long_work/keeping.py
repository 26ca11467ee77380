"""Backups, the records and the dice check."""

from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from .case import Case


def _too_large(page: Page, _scale: int, folder: Path) -> Callable[[], object]:
    with (path := folder / "film.json").open("wb") as file:
        file.truncate(2**31)
    page.evaluate("location.hash = '#/settings'")
    page.wait_for_selector("#backup")
    return lambda: page.set_input_files("#backup input", path)


CASES = [
    Case("Refusing a backup of 2 GB", _too_large, "#outcome", "larger than", refusal=True),
]
