"""The backup: what it holds, how it merges, and what it refuses."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from keeping_samples import PHOTO, TO_THE_END, Device, game, garbled, mangled, own_deck, play

from pygame_core.saves import SaveError
from spieltisch.page.storage import backup
from spieltisch.page.storage.games import KEPT_WITH_MOVES
from spieltisch.page.storage.results import Result
from spieltisch.page.storage.store import Settings
from spieltisch.page.ui.host import StorageError


def family_tablet():
    cards = game("cards", 30, "quartett", options={"deck": own_deck()})
    device = Device().holding(game("open", 9), cards, game("done", TO_THE_END))
    device.store.results.add([Result.of(game("long-ago", TO_THE_END, seed=2))])
    device.store.save_deck(own_deck(), "d1")
    device.store.write_draft({"deck": "d1", "draft": {"name": "Züge"}})
    device.store.change_settings(language="de", sound=False, setups={"quadrat": {"seats": 2}})
    device.host.photos[own_deck().photos[0]] = PHOTO
    return device


DATA = family_tablet().export()
DOCUMENT = json.loads(DATA)


def logs(device):
    store = device.store
    names = [*store.recent(), *(one.id for one in store.running())]
    return sorted(store.load(name).log for name in names)


def merged(here, data):
    """Reads the backup in, and checks that doing so again changes nothing."""
    added = here.read_in(data)
    after = dict(here.storage)
    assert here.read_in(data) == (0, 0, 0, False)
    assert here.storage == after
    return added


def test_everything_comes_across():
    old, new = family_tablet(), Device()
    assert merged(new, DATA) == (2, 2, 1, False)
    assert (new.storage, new.host.photos) == (old.storage, old.host.photos)


def test_a_device_gains_nothing_from_its_own_backup():
    device = family_tablet()
    before = dict(device.storage)
    assert merged(device, DATA) == (0, 0, 0, False)
    assert device.storage == before


def test_what_only_lives_in_memory_is_exported():
    device, match = Device(), game(moves=9)
    device.storage.quota = 0
    new = Device()
    new.read_in(device.holding(match).export())
    assert logs(new) == [match.log]


@pytest.mark.parametrize(("here", "there"), [(9, 20), (20, 9), (9, TO_THE_END), (TO_THE_END, 9)])
def test_of_two_stages_of_a_game_the_later_holds(here, there):
    device = Device().holding(game(moves=here))
    merged(device, Device().holding(game(moves=there)).export())
    assert logs(device) == [game(moves=max(here, there)).log]
    assert len(device.store.results.all()) == (TO_THE_END in (here, there))


@pytest.mark.parametrize("there", [9, TO_THE_END])
@pytest.mark.parametrize("here", [9, TO_THE_END])
def test_a_game_that_went_two_ways_is_kept_twice(here, there):
    mine, theirs = play(game(moves=4), here, seed=2), play(game(moves=4), there, seed=3)
    device = Device().holding(mine)
    merged(device, Device().holding(theirs).export())
    assert logs(device) == sorted([mine.log, theirs.log])
    assert device.store.load("g1").log == mine.log
    assert len(device.store.results.all()) == mine.over + theirs.over


def test_a_bare_result_does_not_take_the_place_of_an_open_games():
    mine, there = game(moves=4), Device()
    there.store.results.add([Result.of(game(moves=TO_THE_END, seed=7))])
    device = Device().holding(mine)
    merged(device, there.export())
    device.store.save(play(mine))
    merged(device, there.export())
    assert len(device.store.results.all()) == 2


def test_a_game_that_ended_here_long_ago_does_not_come_back_open():
    device = Device()
    device.store.results.add([Result.of(game(moves=TO_THE_END))])
    merged(device, Device().holding(game(moves=9)).export())
    assert device.store.running() == []


def test_imported_games_do_not_push_out_the_moves_of_those_here():
    names = [f"here{n}" for n in range(KEPT_WITH_MOVES - 1)]
    device = Device().holding(*(game(name, TO_THE_END) for name in names))
    there = Device().holding(game("earlier", TO_THE_END), game("later", TO_THE_END))
    assert merged(device, there.export()).finished == 2
    assert device.store.recent() == ["later", *names]


def test_decks_draft_and_settings_of_this_device_hold():
    device = Device()
    device.store.save_deck(own_deck("Edited since"), "d1")
    device.store.write_draft({"name": "Mine"})
    device.store.change_settings(language="en", setups={"quartett": {}})
    merged(device, DATA)
    assert [deck.name for deck in device.store.decks().values()] == ["Edited since", "Opas Autos"]
    assert device.store.read_draft() == {"name": "Mine"}
    setups = {"quadrat": {"seats": 2}, "quartett": {}}
    assert device.store.settings == Settings("en", sound=False, setups=setups)


def test_a_draft_cannot_come_to_replace_a_deck_of_this_device():
    device = Device()
    device.store.save_deck(own_deck("Edited since"), "d1")
    merged(device, DATA)
    assert device.store.decks()[device.store.read_draft()["deck"]].name == "Opas Autos"


def test_the_rest_arrives_where_photos_cannot_be_stored():
    async def refuse(_data):
        raise StorageError("forbidden")

    device = Device()
    device.host.photos.put = refuse
    assert device.read_in(DATA) == (2, 2, 1, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_that_an_editor_saved_again_reads_the_same(encoding):
    text = json.dumps(DOCUMENT, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    assert backup.read_backup(text.encode(encoding)) == backup.read_backup(DATA)


def changed(**fields):
    return json.dumps(DOCUMENT | fields).encode()


GAMES, MARK = DOCUMENT["games"], b'{"format":"spieltisch-backup","x":'
REFUSED = {
    "empty": (b"", "not_a_backup"),
    "a picture": (PHOTO, "not_a_backup"),
    "a deck": (json.dumps(own_deck().to_json()).encode(), "not_a_backup"),
    "cut short": (DATA[:-200], "damaged"),
    "newer": (changed(version=2, games=None), "newer"),
    "a newer game": (changed(games=[GAMES[0] | {"rules": 3}]), "newer"),
    "an illegal move": (changed(games=[*GAMES, GAMES[0] | {"id": "x", "moves": [""]}]), "damaged"),
    "a game twice": (changed(games=GAMES * 2), "damaged"),
    "a game without its deck": (changed(frozen_decks={}), "damaged"),
    "markup for a photo": (changed(photos={own_deck().photos[0]: "PHN2Zy8+"}), "damaged"),
    "too deep": (MARK + b"[" * 100_000, "too_deep"),
    "too many values": (MARK + b"[" + b"0," * backup.MAX_PUNCTUATION + b"0]}", "too_many"),
    "too many games": (changed(games=[0] * (backup.MAX_GAMES + 1)), "too_many"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(case):
    data, reason = REFUSED[case]
    device = Device()
    with pytest.raises(SaveError) as caught:
        device.read_in(data)
    assert (caught.value.reason, device.storage, device.host.photos) == (reason, {}, {})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(mangled(DOCUMENT).map(lambda one: json.dumps(one).encode()) | garbled(DATA) | st.binary())
def test_any_bytes_are_read_whole_or_raise_save_error(data):
    device = Device()
    try:
        device.read_in(data)
    except SaveError:
        assert (device.storage, device.host.photos) == ({}, {})
        return
    later = Device(device.storage)
    assert logs(later) == sorted(save["moves"] for save in json.loads(data)["games"])
    assert len(later.store.decks()) == len(json.loads(data)["decks"])
    assert later.notices == []
