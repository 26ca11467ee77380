"""The styles keep to what Safari 16.4 understands."""

import re

import pytest

from spieltisch.site.artwork import style_files

PREFIXED = ("hyphens", "user-select", "backdrop-filter", "text-size-adjust", "box-decoration-break")


def faults(css):
    for block in re.findall(r"\{([^{}]*)\}", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        declared = re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", block)
        for name, value in declared:
            if name in PREFIXED and (f"-webkit-{name}", value) not in declared:
                yield f"{name}: {value} needs -webkit-{name} beside it"
            # Safari reads it but centres all the same, so that the start is out of reach.
            if re.match("(align|justify|place)-", name) and "safe" in value.split():
                yield f"{name}: {value} is ignored; centre with auto margins"


@pytest.mark.parametrize("sheet", style_files(), ids=lambda path: path.name)
def test_a_sheet_allows_for_older_safaris(sheet):
    assert list(faults(sheet.read_text("utf-8"))) == []


def test_the_check_finds_each_fault():
    assert len(list(faults("@media print { a { hyphens: auto } b { user-select: none; } }"))) == 2
    assert len(list(faults("a { -webkit-hyphens: manual; hyphens: auto }"))) == 1
    assert len(list(faults("a { align-content: center; align-content: safe center; }"))) == 1
    assert not list(faults("a { -webkit-hyphens: auto; hyphens: auto; top: env(safe-area) }"))
