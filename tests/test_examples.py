"""The examples in docstrings and docs run as written."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def with_examples(folder, pattern):
    return sorted(path for path in folder.rglob(pattern) if ">>> " in path.read_text("utf-8"))


MODULES = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for package in (ROOT / "pygame_core", ROOT / "web" / "spieltisch")
    for path in with_examples(package, "*.py")
]


@pytest.mark.parametrize("name", MODULES)
def test_a_modules_examples(name):
    failed, attempted = doctest.testmod(import_module(name))
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("path", with_examples(ROOT / "docs", "*.md"), ids=lambda path: path.name)
def test_a_pages_examples(path):
    failed, attempted = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
