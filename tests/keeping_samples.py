"""Games, decks and filled storages for the tests of saving."""

import asyncio
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st
from stand_ins import FakeHost, FakeUpload, MemoryStorage

from pygame_core.decks.builtin import builtin_deck
from pygame_core.decks.photos import photo_name
from pygame_core.match import Match, Player
from spieltisch.page.storage.exporting import make_backup
from spieltisch.page.storage.restoring import restore
from spieltisch.page.storage.store import Store
from spieltisch.page.ui.slices import Job

VERSION_1 = Path(__file__).parent / "saved_version_1"
ADA_AND_BEN = (Player("Ada"), Player("Ben"))
PHOTO = b"\x89PNG\r\n\x1a\n a picture"
TO_THE_END = 10_000


def play(match, moves=TO_THE_END, seed=1):
    rng = Random(seed)
    for _ in range(moves):
        if match.over:
            break
        match.play(match.state.random_move(rng))
    return match


def game(name="g1", moves=0, kind="quadrat", players=ADA_AND_BEN, seed=1, options=None, **more):
    more.setdefault("date", "2026-01-31T18:05:00")
    return play(Match(kind, players, options, id=name, **more), moves, seed)


def own_deck(name="Opas Autos", photo=PHOTO):
    cars = builtin_deck("cars")
    first = replace(cars.cards[0], picture=photo_name(photo))
    return replace(cars, name=name, key="", wordings=(), cards=(first, *cars.cards[1:]))


class Device:
    """A store in a tab. Give it another's storage, and it is a second tab or a later visit."""

    def __init__(self, storage=None):
        self.storage = MemoryStorage() if storage is None else storage
        self.host = FakeHost(self.storage)
        self.notices = []
        self.store = Store(self.storage, self.notices.append, durability=self.host.durability)

    def holding(self, *matches):
        for match in matches:
            self.store.save(match)
        return self

    def told(self):
        return [notice.text() for notice in self.notices]

    def export(self):
        self.made = asyncio.run(make_backup(self.store, self.host, Job(lambda: None)))
        return b"".join(self.made.file.pieces)

    def read_in(self, data):
        return asyncio.run(restore(FakeUpload(data), self.store, self.host, Job(lambda: None)))


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def mangled(draw, document):
    """The JSON document with one value, at any depth, replaced or left out."""
    if not isinstance(document, dict | list) or not document or draw(st.integers(0, 9)) == 9:
        return draw(any_json)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 9)) == 9:
        del copy[key]
    else:
        copy[key] = draw(mangled(copy[key]))
    return copy


@st.composite
def garbled(draw, data):
    """The bytes with a stretch cut out, and perhaps others put in."""
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.sampled_from([0, 1, 5, 200, len(data)]))
    return data[:start] + draw(st.binary(max_size=3)) + data[end:]
