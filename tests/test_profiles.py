import json
from pathlib import Path

import pytest
from games_at_random import played
from stand_ins import MemoryStorage

from pygame_core.match import Player
from pygame_core.thought import drain
from spieltisch.page.storage.profile import Profile, read_profiles
from spieltisch.page.storage.profiles import Profiles
from spieltisch.page.storage.results import Result
from spieltisch.page.storage.store import Store
from spieltisch.page.storage.tallies import counting_wins

HERE = Path(__file__).parent
MIA = Profile("Mia", "fox")


def device(*profiles, storage=None):
    store = Store(MemoryStorage(storage or {}), lambda notice: None)
    for profile in profiles:
        Profiles(store).put(profile)
    return store, Profiles(store)


def result(name, month):
    game = Result.of(played("quadrat", 2, {}, 0))
    players = Player(name, None, 0), Player("", "easy", 1)
    return game._replace(players=players, date=f"2026-{month:02}-01T10:00:00")


def test_the_names_of_version_1_become_profiles():
    stored = json.loads((HERE / "saved_version_1" / "storage.json").read_text("utf-8"))
    store, profiles = device(storage=stored)
    games = [*store.running(), *store.results.all()]
    names = {p.name for game in games for p in game.players if p.name and not p.level}
    assert len(names) > 1
    assert {profile.name for profile in profiles.all()} >= names
    assert store.settings.theme == "dark"


def test_settings_of_version_2_open():
    text = (HERE / "saved_version_2" / "settings.json").read_text("utf-8")
    store, profiles = device(storage={"spieltisch:settings": text})
    former = (("Mia", "2026-03-01T10:00:00"),)
    assert profiles.all() == (Profile("Mimi", "unicorn", ("voice",), ("first-win",), former),)
    assert (store.settings.voice, store.settings.wished) == (True, ("voice",))


def test_a_record_follows_a_rename_and_not_the_next_holder_of_the_name():
    _, profiles = device(MIA)
    profiles.rename(MIA, "Mimi", "2026-03-15T10:00:00")
    profiles.put(Profile("Mia", "frog"))
    results = [result("mia ", 1), result("Mia", 2), result("Mimi", 4), result("Mia", 5)]
    games = {record.name: record.played for record in drain(counting_wins(results, profiles.all()))}
    assert games == {"Mimi": 3, "Mia": 1, "Beep (Easy)": 4}


@pytest.mark.parametrize("renamed_here", [True, False])
def test_a_backup_from_before_or_after_a_rename_doubles_nobody(renamed_here):
    old = MIA._replace(stickers=("a",))
    new = Profile("Mimi", "fox", (), ("b",), (("Mia", "2026-03-15T10:00:00"),))
    _, profiles = device(new if renamed_here else old)
    for _ in range(2):
        profiles.merge([old if renamed_here else new], "2026-06-01T10:00:00")
    (profile,) = profiles.all()
    assert (profile.name, sorted(profile.stickers)) == ("Mimi", ["a", "b"])


def test_a_wish_holds_while_its_player_plays_and_a_choice_by_hand_stays():
    store, _ = device()
    store.change_settings(large_print=True)

    def sit(*people):
        store.change_settings(**store.settings.granting(people))
        return store.settings.voice, store.settings.large_print

    child = MIA._replace(wishes=("voice", "large_print"))
    assert sit(child) == (True, True)
    assert sit(MIA) == (False, True)
    sit(child)
    store.change_settings(voice=False)
    assert sit(child) == (False, True)


def test_odd_profiles_cost_only_what_is_odd():
    odd = [3, {"name": " "}, {"name": "Mia", "animal": [], "wishes": ["x"], "former": [["a"], 1]}]
    (profile,) = read_profiles([*odd, {"name": "MIA"}])
    assert (profile.name, profile.wishes, profile.former) == ("Mia", (), ())
