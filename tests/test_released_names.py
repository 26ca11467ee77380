"""A program written against a release keeps working.

A line of `released_names.txt` is a public name of the engine, then its parameters. Those with a
star can only be given by keyword. Lines are added with a release, and never changed.
"""

from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name

RELEASED = [
    line.split() for line in Path(__file__).with_name("released_names.txt").read_text().splitlines()
]


def test_every_released_name_takes_its_released_arguments():
    assert len(RELEASED) > 400
    for name, *released in RELEASED:
        found = resolve_name(name)
        if not released:
            continue
        now = signature(found).parameters
        by_place = [each for each in released if not each.startswith("*")]
        assert list(now)[: len(by_place)] == by_place, name
        given = {each.lstrip("*") for each in released}
        assert given <= now.keys(), name
        for added in (now[each] for each in now.keys() - given):
            catch_all = added.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
            assert catch_all or added.default is not Parameter.empty, name
