"""The invented deck of deck_files/, as rows to be bent into other forms."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from pygame_core.decks import DeckError
from pygame_core.decks.reading import read_deck

FILES = Path(__file__).parent / "deck_files"
CARDS = json.loads((FILES / "expected.json").read_text("utf-8"))
NAMES = [card["name"] for card in CARDS]
FAMILIES = [name.split()[0] for name in NAMES[::4]]
HEADER = ["Karte", "Name", "Sitze", "Hubraum (ccm)", "Leistung (PS)", "Gewicht (kg)", "Zeit (s) ↓"]
PHOTO = (FILES / "red.png").read_bytes()


def rows():
    return [[card["code"], card["name"], *card["numbers"]] for card in CARDS]


def table(lines, separator=";"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(lines)
    return text.getvalue()


def workbook(lines, change=None):
    book = openpyxl.Workbook()
    for line in lines:
        book.active.append(line)
    if change:
        change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def read(content):
    """Read rows, text or bytes."""
    text = table(content) if isinstance(content, list) else content
    return read_deck(text.encode() if isinstance(text, str) else text, "Autos.csv")


def refusal(content):
    with pytest.raises(DeckError) as caught:
        read(content)
    return caught.value


def cards_of(deck):
    return [{"code": c.code, "name": c.name, "numbers": list(c.numbers)} for c in deck.cards]


def own_deck():
    return read([HEADER, *rows()])
