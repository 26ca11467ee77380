"""JSON as a table: an object or a list for each card, and the keys for the header."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from pygame_core.decks import limits
from pygame_core.decks.deck import DeckError, tidy
from pygame_core.decks.quantities import Exact, quantity
from pygame_core.decks.reading.table import Steps, Table, no_cards, rows_of
from pygame_core.stored import SaveError, parse_in_steps

_DEPTH = 6
_IN_A_LIST = "\0"  # starts the key of a cell that has only its place in a list
_NAME_KEYS = ("label", "name", "title", "titel", "bezeichnung")
_NUMBER_KEYS = ("value", "wert")
_LOWER = re.compile("(?i)low|less|small|min|niedrig|klein|weniger|inver|asc|-1$")
_HIGHER = re.compile("(?i)high|more|big|larg|great|max|hoch|höher|hoeher|größer|groesser|mehr")
_WHO_WINS = re.compile("(?i)win|better|best|besser|sieg|sticht|direction|richtung|compar|inver")


def read(text: str) -> Steps[Table]:
    """The cards wherever they are: in a list, under their codes, or inside their quartets."""
    content = yield from _parse(text)
    cards, keys = [], dict[str, str]()
    found, holder = yield from _cards(content, 0, None)
    for card in found:
        cards.append(dict(_cells(card, "", 0)))
        keys |= cards[-1]
        limits.check_shape(len(cards), len(keys))
        yield None
    if not cards:
        raise no_cards()
    header = _header(list(keys), chain(_beside_cards(content, 0), _beside_cards(holder, 0)))
    lines = chain([header] * any(header), ([card.get(key, "") for key in keys] for card in cards))
    about = [holder, content, *map((holder or {}).get, ("info", "meta"))]
    title = next(filter(None, (_field(part, _NAME_KEYS) for part in about)), "")
    return Table((yield from rows_of(enumerate(lines, 1))), tidy(title))


def _parse(text: str) -> Steps[Any]:
    try:
        found = yield from parse_in_steps(text, Exact)
    except json.JSONDecodeError as error:
        message = f"The JSON is broken in line {error.lineno}, at character {error.colno}."
        raise DeckError("broken-json", message, row=error.lineno, at=error.colno) from None
    except SaveError:
        raise no_cards() from None
    return found[0] if len(found) == 1 else found


def _cards(content: Any, depth: int, holder: Any) -> Steps[tuple[list[Any], Any]]:
    """The largest family of cards in here, and the object in which it stands."""
    limits.check_shape(len(content), 0)
    inner = content if isinstance(content, dict) else holder
    own: list[Any] = []
    below = []
    for key, member in content.items() if isinstance(content, dict) else enumerate(content, 1):
        if depth < _DEPTH and isinstance(member, list | dict):
            below.append((key, member, *(yield from _cards(member, depth + 1, inner))))
            if isinstance(member, dict) and _is_card(member):
                own.append({"key": key, **member} if isinstance(key, str) else member)
            elif isinstance(key, int) and member and _is_flat(member):
                own.append(member)
            yield None
    families = [(key, member, cards) for key, member, cards, _ in below if len(cards) > 1]
    if len(families) > 2 and all(len(cards) <= 4 for _, _, cards in families):
        return [
            {"quartet": _field(member, _NAME_KEYS) or str(key), "": card}
            for key, member, cards in families
            for card in cards
        ], holder
    return max([(own, holder), *(one[2:] for one in below)], key=lambda one: len(one[0]))


def _is_flat(member: Any) -> bool:
    return isinstance(member, list) and not any(isinstance(cell, list | dict) for cell in member)


def _is_card(member: dict[str, Any]) -> bool:
    """An object with a "value" and little else is one line of a card."""
    enough = 4 if _field(member, _NUMBER_KEYS) else 2
    numbers = (cell for _, cell in _cells(member, "", 0) if quantity(cell))
    return len(list(islice(numbers, enough))) == enough


def _cells(item: Any, key: str, depth: int) -> Iterator[tuple[str, str]]:
    """A card's cells, with nested objects and lists laid flat."""
    if isinstance(item, dict) and key and (number := _field(item, _NUMBER_KEYS)):
        yield _heading(item, key), number
    elif isinstance(item, dict) and depth < _DEPTH:
        for name, inner in item.items():
            named = f"{key} {name}" if key and name in _NAME_KEYS else name
            yield from _cells(inner, named, depth + 1)
    elif isinstance(item, list) and depth < _DEPTH:
        for index, inner in enumerate(item[: limits.COLUMNS + 1]):
            yield from _cells(inner, f"{_IN_A_LIST}{key} {index}", depth + 1)
    else:
        yield key, item if isinstance(item, str) else str(item) * isinstance(item, bool)


def _header(keys: list[str], parts: Iterator[Any]) -> list[str]:
    """The keys, or what the file says about them beside its cards."""
    listed = [key for key in keys if key.startswith(_IN_A_LIST)]
    headings = dict.fromkeys(listed, "")
    for part in parts:
        entries = list(part.items() if isinstance(part, dict) else enumerate(part))
        for key, about in ((key, _as_object(about)) for key, about in entries):
            if isinstance(about, dict) and not _field(about, _NUMBER_KEYS):
                names = (key, *(_field(about, (k,)) for k in ("key", "id", "field", "name")))
                if own := next((name for name in names if name in keys), None):
                    headings[own] = _heading(about, own)
                elif len(entries) == len(listed) and isinstance(key, int):
                    headings[listed[key]] = _heading(about, "")
            elif type(about) is str and len(entries) == len(listed) and isinstance(key, int):
                headings[listed[key]] = headings[listed[key]] or about
    return [headings.get(key, key) for key in keys]


def _as_object(about: Any) -> Any:
    """A value may be described as ["Zeit", "integer", "lower"]."""
    listed = isinstance(about, list) and len(about) > 1 and all(type(word) is str for word in about)
    return {"name": about[0], "wins": about[-1]} if listed else about


def _beside_cards(content: Any, depth: int) -> Iterator[Any]:
    for part in content.values() if isinstance(content, dict) and depth < 3 else ():
        if isinstance(part, list | dict) and len(part) <= limits.COLUMNS:
            yield part
            yield from _beside_cards(part, depth + 1)


def _heading(about: dict[str, Any], key: str) -> str:
    """A table's heading for a value that an object describes."""
    unit = _field(about, ("unit", "einheit"))
    lower_wins = any(
        (said in (True, "true", "1") and _LOWER.match(name))
        or (said in (False, "false", "0") and _HIGHER.match(name))
        or (isinstance(said, str) and _LOWER.match(said))
        for name, said in about.items()
        if _WHO_WINS.search(name)
    )
    name = _field(about, (*_NAME_KEYS, "text")) or key
    return name + f" ({unit})" * bool(unit) + " ↓" * lower_wins


def _field(member: Any, names: tuple[str, ...]) -> str:
    items = {key.lower(): item for key, item in member.items()} if isinstance(member, dict) else {}
    return next((items[name] for name in names if isinstance(items.get(name), str)), "")
