"""A trump deck: 32 cards in eight quartets, each card with the same four or five values."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING, Any

from pygame_core.decks.display import DASH, NOTATIONS, Style, style_for
from pygame_core.decks.icons import ICONS
from pygame_core.errors import Problem

if TYPE_CHECKING:
    from pygame_core.decks.draft import Draft

CODES = tuple(f"{quartet}{letter}" for quartet in range(1, 9) for letter in "ABCD")
KEYS = ("mammals", "countries", "cars", "elements")
VALUE_COUNTS = (4, 5)
NO_QUARTET_NAMES = ("",) * 8
MAX_TEXT = 120
MAX_NUMBER = 1e300
MAX_MARKS = 10
VERSION = 2

# Stored only where they are used. A deck without them is still version 1, so it keeps its hash,
# by which saved games know it, and opens on a device that has not been updated.
_SINCE_VERSION_2 = frozenset({"icon", "notation", "stand_in", "spare"})

# The page puts a picture's path into a URL, so nothing that could name another host may pass.
_PICTURE = re.compile(
    r"|pictures/(mammals|countries|cars)/[A-Za-z0-9-]{1,40}\.svg"
    r"|element:[A-Z][a-z]?"
    r"|photo:[0-9a-f]{16,64}"
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


class DeckError(Problem):
    """What keeps a deck from being played. For a file, `draft` holds all that could be read."""

    draft: "Draft | None" = None
    others: "tuple[DeckError, ...]" = ()

    @property
    def problems(self) -> "tuple[DeckError, ...]":
        """This problem and every further one found with it."""
        return (self, *self.others)


@dataclass(frozen=True)
class Value:
    """One line of every card, such as weight in kg.

    Without an `icon`, the name suggests one. The `notation` "marks" shows a number as that many
    marks, and "clock" shows 1.5 as 1:30.
    """

    name: str
    unit: str = ""
    lower_wins: bool = False
    icon: str = ""
    notation: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.lower_wins, bool):
            raise damaged("lower_wins")
        if self.icon not in ("", *ICONS):
            raise damaged("icon")
        if self.notation not in NOTATIONS:
            raise damaged("notation")
        _settle(self, name=_name(self.name, "value"), unit=_text(self.unit, "unit"))


@dataclass(frozen=True)
class Card:
    """A card, with one number for each of its deck's values. None is a dash: the worst of all.

    A `stand_in` has made-up numbers, and takes the place of a card that is lost.
    """

    code: str
    name: str
    numbers: tuple[float | None, ...]
    picture: str = ""
    stand_in: bool = False

    def __post_init__(self) -> None:
        if self.code not in CODES:
            raise damaged("code")
        if not is_picture(self.picture):
            raise damaged("picture")
        if not isinstance(self.stand_in, bool):
            raise damaged("stand_in")
        numbers = tuple(map(_number, _sequence(self.numbers, "numbers")))
        _settle(self, name=_name(self.name, "card"), numbers=numbers)


@dataclass(frozen=True)
class SpareValue(Value):
    """A value that is kept but not played. Its cells, by card, may still hold unread text."""

    cells: tuple[float | str | None, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        cells = _sequence(self.cells, "cells")
        if len(cells) != len(CODES):
            raise damaged("cells")
        read = (_text(cell, "cells") if isinstance(cell, str) else _number(cell) for cell in cells)
        _settle(self, cells=tuple(read))


@dataclass(frozen=True)
class Wording:
    """Every text of a deck in one language."""

    language: str
    name: str
    values: tuple[str, ...]
    units: tuple[str, ...]
    quartets: tuple[str, ...]
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        _settle(
            self,
            language=_name(self.language, "language"),
            name=_name(self.name, "deck"),
            values=tuple(_name(name, "value") for name in _sequence(self.values, "values")),
            units=tuple(_text(unit, "unit") for unit in _sequence(self.units, "units")),
            quartets=_quartet_names(self.quartets),
            cards=tuple(_name(name, "card") for name in _sequence(self.cards, "cards")),
        )


@dataclass(frozen=True)
class Deck:
    """A playable deck, its cards in code order. Anything less raises `DeckError`."""

    name: str
    values: tuple[Value, ...]
    cards: tuple[Card, ...]
    quartets: tuple[str, ...] = NO_QUARTET_NAMES
    key: str = ""
    wordings: tuple[Wording, ...] = ()
    spare: tuple[SpareValue, ...] = ()

    def __post_init__(self) -> None:
        cards = _sequence(self.cards, "cards", Card)
        _settle(
            self,
            name=_name(self.name, "deck"),
            values=_sequence(self.values, "values", Value),
            cards=tuple(sorted(cards, key=lambda card: card.code)),
            quartets=_quartet_names(self.quartets),
            wordings=_sequence(self.wordings, "wordings", Wording),
            spare=_sequence(self.spare, "spare", SpareValue),
        )
        self._check_shape()
        for index, value in enumerate(self.values):
            numbers = {card.numbers[index] for card in self.cards}
            if len(numbers) == 1:
                raise same_on_all_cards(value.name)
            if value.notation == "marks" and not all(map(is_countable, numbers)):
                raise damaged("notation")

    def _check_shape(self) -> None:
        count = len(self.values)
        if count not in VALUE_COUNTS or any(len(card.numbers) != count for card in self.cards):
            raise DeckError("value-count", "Every card needs the same four or five values.")
        if tuple(card.code for card in self.cards) != CODES:
            raise DeckError("card-count", "A deck needs the 32 cards 1A to 8D, each once.")
        if self.key not in ("", *KEYS):
            raise damaged("key")
        for words in self.wordings:
            if (len(words.values), len(words.units), len(words.cards)) != (count, count, 32):
                raise damaged("wordings")

    def __hash__(self) -> int:
        return hash(self.content_hash)

    def card(self, code: str) -> Card:
        """The card with this code."""
        return self.cards[CODES.index(code)]

    def shown(self, card: Card, value_index: int, language: str) -> tuple[str, str]:
        """A card's number and unit as printed. Nothing is rounded, so only equals print alike."""
        number = card.numbers[value_index]
        if number is None:
            return DASH, ""
        return self.in_language(language)._styles[value_index].show(number, language)

    @cached_property
    def scores(self) -> tuple[tuple[float, ...], ...]:
        """By value and card, numbers of which the higher always wins."""
        columns = zip(*(card.numbers for card in self.cards), strict=True)
        return tuple(
            tuple(-inf if n is None else -n if value.lower_wins else n for n in numbers)
            for value, numbers in zip(self.values, columns, strict=True)
        )

    def strength(self, card: Card, value_index: int) -> float:
        """The share of its fights over this value that a card wins, ties aside: from 0 to 1."""
        scores = self.scores[value_index]
        own = scores[CODES.index(card.code)]
        return sum(score < own for score in scores) / (len(scores) - scores.count(own))

    @cached_property
    def _styles(self) -> tuple[Style, ...]:
        columns = zip(*(card.numbers for card in self.cards), strict=True)
        return tuple(
            style_for([n for n in numbers if n is not None], value.unit, value.notation)
            for value, numbers in zip(self.values, columns, strict=True)
        )

    def in_language(self, language: str) -> "Deck":
        """The same deck in other words; a deck that lacks this language stays as it is."""
        if language not in self._translated:
            words = next((w for w in self.wordings if w.language == language), None)
            self._translated[language] = self._reworded(words) if words else self
        return self._translated[language]

    @cached_property
    def _translated(self) -> "dict[str, Deck]":
        return {}

    def _reworded(self, words: Wording) -> "Deck":
        values = zip(self.values, words.values, words.units, strict=True)
        cards = zip(self.cards, words.cards, strict=True)
        deck = replace(
            self,
            name=words.name,
            values=tuple(replace(value, name=name, unit=unit) for value, name, unit in values),
            cards=tuple(replace(card, name=name) for card, name in cards),
            quartets=words.quartets,
        )
        deck._translated[words.language] = deck
        return deck

    @property
    def photos(self) -> tuple[str, ...]:
        """The pictures that are kept outside the deck, each once."""
        pictures = (card.picture for card in self.cards if card.picture.startswith("photo:"))
        return tuple(dict.fromkeys(pictures))

    @cached_property
    def content_hash(self) -> str:
        """The same for equal decks, and different after any edit."""
        import hashlib
        import json

        text = json.dumps(self.to_json(), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    def to_json(self) -> dict[str, Any]:
        """The stored form, made of plain JSON types, in the oldest version that can hold it."""
        stored: dict[str, Any] = {
            "version": 1,
            "key": self.key,
            "name": self.name,
            "values": [_plain(value) for value in self.values],
            "quartets": list(self.quartets),
            "cards": [_plain(card) for card in self.cards],
            "wordings": [_plain(words) for words in self.wordings],
        }
        if self.spare:
            stored["spare"] = [_plain(value) for value in self.spare]
        if _SINCE_VERSION_2 & set().union(stored, *stored["values"], *stored["cards"]):
            stored["version"] = 2
        return stored

    @staticmethod
    def from_json(stored: object) -> "Deck":
        """The deck that `to_json` stored. Trusts nothing: all else raises `DeckError`."""
        if not isinstance(stored, dict):
            raise damaged("deck")
        check_version(stored.get("version"))
        return Deck(
            stored.get("name", ""),
            _parts(Value, stored.get("values"), "values"),
            _parts(Card, stored.get("cards"), "cards"),
            stored.get("quartets", NO_QUARTET_NAMES),
            stored.get("key", ""),
            _parts(Wording, stored.get("wordings", []), "wordings"),
            _parts(SpareValue, stored.get("spare", []), "spare"),
        )


def check_version(version: object) -> None:
    """Refuse a stored form that this version cannot read."""
    if type(version) is not int or version < 1:
        raise damaged("version")
    if version > VERSION:
        raise DeckError("newer-version", "This deck was made by a newer version of Spieltisch.")


def is_picture(picture: object) -> bool:
    """Whether this is one of the forms that `Card.picture` may take."""
    return isinstance(picture, str) and _PICTURE.fullmatch(picture) is not None


def is_countable(number: object) -> bool:
    """Whether this number, or dash, can be shown as marks."""
    return number is None or number in range(MAX_MARKS + 1)


def tidy(text: str) -> str:
    """The text on one line, without control characters and spare spaces."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))


def damaged(part: str) -> DeckError:
    """The error for stored data that we would never have written."""
    return DeckError("damaged", f"The deck's data is damaged (at “{part}”).", part=part)


def same_on_all_cards(value: str) -> DeckError:
    """The error for a value with which no fight could be won."""
    message = f"“{value}” is the same on all cards, so every fight over it would be a tie."
    return DeckError("same-on-all-cards", message, column=value)


def _settle(frozen: object, **fields: object) -> None:
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)


def _text(text: object, part: str) -> str:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise damaged(part)
    return tidy(text)


def _name(text: object, part: str) -> str:
    if name := _text(text, part):
        return name
    raise damaged(part)


def _quartet_names(names: object) -> tuple[str, ...]:
    quartets = tuple(_text(name, "quartets") for name in _sequence(names, "quartets"))
    if len(quartets) not in (0, 8):
        raise damaged("quartets")
    return quartets or NO_QUARTET_NAMES


def _number(number: object) -> float | None:
    if number is None:
        return None
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise damaged("numbers")
    if not abs(number) < MAX_NUMBER:  # also true of NaN
        raise damaged("numbers")
    # Fifteen digits are all that a spreadsheet keeps; more is float noise, which must not win.
    rounded = float(f"{number:.15g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


def _sequence(items: object, part: str, kind: type = object) -> tuple[Any, ...]:
    if not isinstance(items, list | tuple) or not all(isinstance(item, kind) for item in items):
        raise damaged(part)
    return tuple(items)


def _parts(kind: type, items: object, part: str) -> tuple[Any, ...]:
    try:
        return tuple(kind(**fields) for fields in _sequence(items, part, dict))
    except TypeError:  # a field is missing, or unknown
        raise damaged(part) from None


def _plain(part: object) -> dict[str, Any]:
    return {
        key: list(item) if type(item) is tuple else item
        for key, item in vars(part).items()
        if item or key not in _SINCE_VERSION_2
    }
