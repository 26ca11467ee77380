"""JSON with an object for each card, as a table with the keys for its header."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError, tidy
from pygame_core.decks.quantities import Exact, quantity
from pygame_core.decks.reading.table import Table, no_cards, rows_of
from pygame_core.stored import SaveError, parse_each

UNNAMED = "#?"  # heads a column that came from a bare list of numbers

_DEPTH = 6
# Comment lines and a last comma. Both patterns span a line's edge, so neither is inside a string.
_HAND_WRITTEN = re.compile(r"^[ \t]*+//.*|,(?=[ \t]*+\n\s*+[\]}])", re.MULTILINE)
_NAME_KEYS = ("name", "title", "titel", "label", "bezeichnung")
_NUMBER_KEYS = ("value", "wert")
_UNIT_KEYS = ("unit", "einheit")


def read(text: str) -> Table:
    """The cards wherever they are: in a list, under their codes, or inside their quartets."""
    content = _parse(text)
    if _is_grid(content):
        return Table(rows_of((n, list(map(_text, row))) for n, row in enumerate(content, 1)))
    cards = [dict(_cells(card, "", 0)) for card in _cards(content, 0)]
    keys = list(dict.fromkeys(key for card in cards for key in card))
    limits.check_shape(len(cards), len(keys))
    if not cards:
        raise no_cards()
    header = [UNNAMED if key.startswith(UNNAMED) else key for key in keys]
    lines = [header, *([card.get(key, "") for key in keys] for card in cards)]
    title = _field(content, _NAME_KEYS) if isinstance(content, dict) else ""
    return Table(rows_of(enumerate(lines)), tidy(title))


def _is_grid(content: Any) -> bool:
    return isinstance(content, list) and all(
        isinstance(row, list) and not any(isinstance(cell, dict) for cell in row) for row in content
    )


def _parse(text: str) -> Any:
    found = []
    try:
        for document in parse_each(_HAND_WRITTEN.sub("", text), _exact):
            found.append(document)
            limits.check_shape(len(found), 0)
    except json.JSONDecodeError as error:
        message = f"The JSON is broken in line {error.lineno}, at character {error.colno}."
        raise DeckError("broken-json", message, row=error.lineno, at=error.colno) from None
    except SaveError:
        raise no_cards() from None
    return found[0] if len(found) == 1 else found


def _exact(literal: str) -> Exact:
    return Exact(f"{float(literal):.15g}")


def _cards(content: Any, depth: int) -> list[dict[str, Any]]:
    """The largest family of card objects in here."""
    if depth > _DEPTH or not isinstance(content, list | dict):
        return []
    limits.check_shape(len(content), 0)
    members: list[tuple[str | int, Any]] = [
        *(content.items() if isinstance(content, dict) else enumerate(content))
    ]
    below = [(key, member, _cards(member, depth + 1)) for key, member in members]
    families = [(key, member, cards) for key, member, cards in below if len(cards) > 1]
    if len(families) > 2 and all(len(cards) <= 4 for _, _, cards in families):
        return [
            {"quartet": _quartet_name(key, member), **card}
            for key, member, cards in families
            for card in cards
        ]
    own = [
        {"key": key, **member} if isinstance(key, str) else member
        for key, member in members
        if isinstance(member, dict) and _is_card(member)
    ]
    return max(own, *(cards for _, _, cards in below), [], key=len)


def _is_card(member: dict[str, Any]) -> bool:
    """An object with a "value" and little else is one line of a card."""
    enough = 4 if _field(member, _NUMBER_KEYS) else 2
    numbers = (cell for _, cell in _cells(member, "", 0) if quantity(cell))
    return len(list(islice(numbers, enough))) == enough


def _quartet_name(key: str | int, member: Any) -> str:
    name = _field(member, _NAME_KEYS) if isinstance(member, dict) else ""
    return name or (key if isinstance(key, str) else str(key + 1))


def _cells(item: Any, key: str, depth: int) -> Iterator[tuple[str, str]]:
    """A card's cells, with nested objects and lists laid flat."""
    if depth > 3:
        return
    if isinstance(item, dict) and depth and (number := _field(item, _NUMBER_KEYS)):
        name, unit = _field(item, _NAME_KEYS) or key, _field(item, _UNIT_KEYS)
        yield name, type(number)(f"{number} {unit}") if unit else number
    elif isinstance(item, dict):
        for name, inner in item.items():
            yield from _cells(
                inner, f"{key} {name}" if depth and name in _NAME_KEYS else name, depth + 1
            )
    elif isinstance(item, list):
        for index, inner in enumerate(item[: limits.COLUMNS]):
            yield from _cells(inner, f"{UNNAMED}{key}{index}", depth + 1)
    else:
        yield key, _text(item)


def _field(member: dict[str, Any], names: tuple[str, ...]) -> str:
    found = (item for key, item in member.items() if key.lower() in names)
    return next((item for item in found if isinstance(item, str)), "")


def _text(item: Any) -> str:
    if isinstance(item, str):
        return item
    return str(item) if isinstance(item, bool | float) else ""
