"""In a browser, deeply nested JSON overflows the C stack and ends Python. One reader guards."""

import ast
import json
from pathlib import Path

import pytest
from deck_tables import refusal
from deep_json import DEEP_FILES, DEEP_LINK
from hypothesis import given, settings
from hypothesis import strategies as st

import pygame_core
import spieltisch.page
from pygame_core import stored
from pygame_core.thought import drain

PARSERS = {"load", "loads", "JSONDecoder", "decoder", "scanner", "*"}


def unguarded(source):
    """The lines that get hold of one of `json`'s parsers."""
    nodes = list(ast.walk(ast.parse(source)))
    imports = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names = {"json", *(alias.asname for alias in imports if alias.name == "json")}
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), attr) if name in names and attr in PARSERS:
                yield node.lineno
            case ast.ImportFrom("json", wanted) if PARSERS & {alias.name for alias in wanted}:
                yield node.lineno
            case ast.ImportFrom("json.decoder" | "json.scanner" | "_json"):
                yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "import json; json.loads(text)",
        "import json as j; read = j.JSONDecoder().decode",
        "from json import loads as read",
        "from json.decoder import JSONDecoder",
    ],
)
def test_a_way_around_the_guard_is_noticed(source):
    assert list(unguarded(source)) == [1]


def test_only_the_guarded_reader_parses_json():
    roots = [Path(package.__file__).parent for package in (pygame_core, spieltisch.page)]
    sources = {path: path.read_text("utf-8") for root in roots for path in root.rglob("*.py")}
    found = [path for path, text in sources.items() if "json" in text and any(unguarded(text))]
    assert found == [roots[0] / "stored.py"]


@pytest.mark.parametrize("content", [DEEP_LINK, *DEEP_FILES.values()], ids=["link", *DEEP_FILES])
def test_a_deep_link_or_file_never_reaches_the_parser(content, monkeypatch):
    decode = json.JSONDecoder.raw_decode

    def parser(self, text, idx=0):
        assert "[[" not in text[idx:].partition("\n")[0]
        return decode(self, text, idx)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", parser)
    assert refusal(content).reason in ("broken-link", "damaged", "no-cards")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('a"\\/[]{},:\n'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"[}'), inner),
    max_leaves=12,
)


@given(VALUES, st.sampled_from([None, 1]))
@settings(derandomize=True, deadline=None, max_examples=80)
def test_parsing_in_steps_gives_the_same_value(value, indent):
    assert drain(stored.parse_in_steps(json.dumps(value, indent=indent), int)) == [value]


@pytest.mark.parametrize("text", ["[[1] [2]]", '{"a" [1]}', "{[1]: 2}", "[[1],,]", "[[1]", "[[1]}"])
def test_parsing_in_steps_finds_faults(text):
    with pytest.raises(json.JSONDecodeError):
        drain(stored.parse_in_steps(text, int))
