"""What an unexpected exception takes with it, and what it leaves alone."""

import pytest
from tapping import match_at, sit_down

from pygame_core.match import Player
from spieltisch.page.screens.error import ErrorScreen
from spieltisch.page.storage import exporting

PLAYERS = [Player("Ada"), Player("Ben")]


async def fail(*_args):
    raise RuntimeError("out of the blue")


def test_a_failing_background_task_leaves_the_game_alone_and_is_told_later(visit):
    table = sit_down(visit, "quadrat", PLAYERS)
    table.may_fail, before = True, table.html
    table.run(lambda: table.app.spawn(fail(), lasting=True))
    assert table.html == before
    table.do("move", "roll")
    assert match_at(table).log[0] == "roll"
    table.go("#/")
    assert "Something failed in the background" in table.html
    table.do("notice_act", "background")
    assert "out of the blue" in table.host.clipboard


def test_a_failing_backup_is_told_at_the_table(visit, monkeypatch):
    monkeypatch.setattr(exporting, "back_up_with_notices", fail)
    table = sit_down(visit, "quadrat", PLAYERS)
    table.may_fail, table.host.storage.quota = True, 0
    table.do("move", "roll")
    table.do("notice_act", "saving")
    assert "That did not work" in table.html
    assert 'id="table"' in table.html


def test_the_screen_stays_on_only_at_the_table(visit):
    table = sit_down(visit, "quadrat", PLAYERS)
    assert table.host.kept_awake
    table.go("#/")
    assert not table.host.kept_awake
    table.go("#/game/a1")
    with pytest.raises(AssertionError, match="out of the blue"):
        table.run(lambda: table.app.spawn(fail()))
    assert isinstance(table.app.screen, ErrorScreen)
    assert not table.host.kept_awake


def test_if_not_even_the_error_can_be_drawn_a_restart_is_offered(visit, monkeypatch):
    def draw(_html, _title):
        raise MemoryError

    opened = visit("#/")
    monkeypatch.setattr(opened.host, "draw", draw)
    opened.app.show()
    assert "MemoryError" in opened.host.given_up
