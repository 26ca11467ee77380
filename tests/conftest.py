import pytest
from other_devices import World
from stand_ins import Visit

from pygame_core import tables
from pygame_core.quadrat import table
from spieltisch.page.ui import i18n
from spieltisch.site.catalogues import compile_catalogue


@pytest.fixture(scope="session", autouse=True)
def _catalogue():
    i18n.add_catalogue("de", compile_catalogue("de"))


@pytest.fixture(autouse=True)
def _english():
    i18n.use("en")


@pytest.fixture
def world():
    """Stand-in browsers that can reach each other."""
    world = World()
    yield world
    world.close()


@pytest.fixture
def visit():
    """Opens the app in a stand-in browser: `visit(route, storage, languages)`."""
    visits = []

    def open_app(*args, **kwargs):
        visits.append(Visit(*args, **kwargs))
        return visits[-1]

    yield open_app
    for opened in visits:
        opened.close()


@pytest.fixture
def no_tables(monkeypatch, tmp_path):
    """As in a browser, no solved table is on disk. Gives the folder that the page fetches from."""
    folder = table.FOLDER
    monkeypatch.setattr(table, "FOLDER", tmp_path)
    monkeypatch.setattr(table, "_opened", {})
    yield folder
    tables.PACKED.clear()
