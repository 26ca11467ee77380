"""Fixtures for the browser tests: the built site on a host, and pages that watch for faults.

def test_something(open_app):
    page = open_app("#/settings", viewport=(390, 844), locale="en-GB", color_scheme="dark")

The site's CSP forbids `page.wait_for_function`; `e2e.browsing` has `wait_until` in its place.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.browsers import launch_for_tests
from e2e.browsing import wait_ready, watch
from e2e.hosting import Host
from spieltisch.site.building import build

TABLET = (1024, 690)

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A fresh build, or the one that SPIELTISCH_SITE names."""
    if chosen := os.environ.get("SPIELTISCH_SITE"):
        return Path(chosen)
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def site(site_folder):
    """The site at `site.url`, until `site.stop()`."""
    host = Host(site_folder)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright's event loop would block tests that run their own."""
    with sync_playwright() as playwright:
        chromium = launch_for_tests(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def faults():
    """Errors seen in any page. The test fails unless it clears those that it expects."""
    seen = []
    yield seen
    assert not seen, "\n".join(seen)


@pytest.fixture
def new_page(browser, site, faults):
    """Makes a blank page with storage of its own; takes the options of Playwright's contexts.

    `page.context.new_page()` gives a second tab. The service worker is off unless asked for,
    so that its download and notices stay out of tests that are about something else.
    """
    contexts = []

    def make(*, viewport=TABLET, service_worker=False, **options):
        defaults = {"locale": "de-DE", "has_touch": True, "reduced_motion": "reduce"}
        if not isinstance(viewport, dict):
            viewport = {"width": viewport[0], "height": viewport[1]}
        context = browser.new_context(base_url=site.url, viewport=viewport, **defaults | options)
        contexts.append(context)
        if not service_worker:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        watch(context, site.url, faults)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_app(new_page, site):
    """Opens a route in a new page and waits for Python; `init_script` runs before each load."""

    def open_(route="", *, init_script=None, **options):
        page = new_page(**options)
        if init_script:
            page.context.add_init_script(init_script)
        page.goto(site.url + route)
        wait_ready(page)
        return page

    return open_


@pytest.fixture
def page(new_page):
    """A blank page with the defaults; `page.goto(site.url)` and `wait_ready(page)` open the app."""
    return new_page()
