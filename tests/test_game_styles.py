"""All styles share one sheet, so those of one game must not reach the other game's board."""

import ast
import re
from collections import Counter

import pytest

from spieltisch.site.artwork import style_files
from spieltisch.site.places import GAMES

FOLDERS = sorted({sheet.parents[1] for sheet in GAMES.glob("*/styles/*.css")})
SHARED = [GAMES.parent / "table", GAMES.parent / "ui"]


def names_in(source):
    """Whatever this Python could give an element as a class or an id: each word of its strings."""
    tree = ast.parse(source)
    prose = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):
            prose.add(node.value)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext", "icon"):
            prose.update(node.args)
    texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in prose)
    return {word for text in texts if isinstance(text, str) for word in re.findall(r"[\w-]+", text)}


def selectors(css):
    """Each on its own, with `:is()` spelled out. What a selector rules out narrows nothing."""
    css = re.sub(r"/\*.*?\*/|@keyframes[^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", css, flags=re.DOTALL)
    for prelude in re.findall(r"(?:^|(?<=[{}]))\s*([^@{}\s][^{}]*)\{", css):
        yield from spelled_out(re.sub(r":not\((?:[^()]|\([^()]*\))*\)", "", prelude))


def spelled_out(prelude):
    if not (group := re.search(r"\(([^()]*)\)", prelude)):
        return {selector.strip() for selector in prelude.split(",")}
    before, after = prelude[: group.start()], prelude[group.end() :]
    return {one for part in group[1].split(",") for one in spelled_out(f"{before} {part} {after}")}


def leaks(css, foreign):
    """The selectors that need no name but these. "of-", as from an f-string, covers "of-3"."""

    def is_foreign(name):
        return name in foreign or name.rstrip("0123456789") in foreign

    return sorted(s for s in selectors(css) if all(map(is_foreign, re.findall(r"[.#]([\w-]+)", s))))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_selector_of_a_game_needs_a_name_that_no_other_board_has(folder):
    others = [*SHARED, *(other for other in FOLDERS if other != folder)]
    sources = (file for other in others for file in other.rglob("*.py") if file.stem != "icons")
    foreign = {name for file in sources for name in names_in(file.read_text("utf-8"))}
    css = "\n".join(sheet.read_text("utf-8") for sheet in folder.glob("styles/*.css"))
    assert leaks(css, foreign) == []


def test_no_animation_or_property_is_defined_twice():
    css = "\n".join(sheet.read_text("utf-8") for sheet in style_files())
    names = Counter(re.findall(r"@(?:keyframes|property) ([\w-]+)", css))
    assert names
    assert [name for name, count in names.items() if count > 1] == []


def test_the_check_finds_a_leak():
    foreign = names_in('"""A duel."""\nh.p(".centre", class_=f"of-{n}")[_("No pile")]')
    assert foreign == {"centre", "of-"}
    assert not leaks(".duel .centre, .pile { top: 0 } @keyframes a { to { top: 0 } }", foreign)
    for selector in (".centre", ".of-3 > b", "p", ":is(.duel, p) .centre", ".centre:not(.duel)"):
        assert len(leaks(f"@media print {{ .pile, {selector} {{ top: 0 }} }}", foreign)) == 1
