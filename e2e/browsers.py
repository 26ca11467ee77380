"""Finds a Chromium for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "SPIELTISCH_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
# Each page compiles Python's wasm afresh. Optimising it takes longer than most tests gain by it.
QUICK_COMPILER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


def find_chromium() -> str | None:
    """The browser that the setting names, else one on PATH, else None."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise SystemExit(f"{SETTING} names {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    """Start that browser, or else Playwright's own download."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])


def launch_for_tests(playwright: Playwright) -> Browser:
    """The same engine, where possible without Chromium's windows. Not for measuring speed."""
    shell = None if os.environ.get(SETTING) else shutil.which(SHELL)
    return playwright.chromium.launch(
        executable_path=shell or find_chromium(), args=["--disable-quic", QUICK_COMPILER]
    )


def install_chromium() -> None:
    """Make sure of a browser: one that is here, else Debian's when root, else Playwright's."""
    if find_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if _is_root() and shutil.which("apt-get"):
        print("Installing Debian's Chromium", flush=True)
        _succeeds("apt-get", "update", "-qq")
        install = ("apt-get", "install", "-qqy", "--no-install-recommends")
        if _succeeds(*install, "chromium", SHELL) and find_chromium():
            return
    print("Downloading Playwright's Chromium", flush=True)
    if not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        raise SystemExit(f"No browser for the tests. Install Chromium, or name one in {SETTING}.")


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _succeeds(*command: str) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, check=False).returncode == 0


if __name__ == "__main__":
    install_chromium()
