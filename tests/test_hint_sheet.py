"""Hints at the table."""

import asyncio
import re

import pytest
from coach_games import ANNA, BEN, COMPUTER, at_once, first_seat_may, played, storage_with

from pygame_core import coach
from pygame_core.errors import Problem

DOUBLE = ["roll", "dice 4 4"]


@pytest.fixture
def sit(visit):
    def at_the_table(*args, until=at_once, **options):
        return visit("#/game/g", storage_with(played(*args, until=until, **options)))

    return at_the_table


def sheet(page):
    return page.html.partition('id="overlay"')[2]


def advised(page):
    return re.search(r'data-tap="move" data-arg="([^"]*)"', sheet(page))[1]


def test_a_hint_names_pictures_explains_and_plays_the_move(sit):
    page = sit("quadrat", [ANNA, BEN], opening=DOUBLE)
    page.do("hint")
    assert "Place the 7 (Stairs)" in sheet(page)
    assert "digits/7.svg" in sheet(page)
    assert "only 6 of 36 rolls" in sheet(page)
    assert page.host.announced[-1].startswith("Place the 7 (Stairs). The 7 is harder to get")
    page.do("move", advised(page))
    assert page.app.store.load("g").log == [*DOUBLE, "place 7"]
    assert not sheet(page)


def test_chances_show_only_if_wanted_and_the_wish_is_kept(sit):
    page = sit("quadrat", [ANNA, BEN], opening=DOUBLE)
    page.do("hint")
    assert 'id="chances"' not in sheet(page)
    page.do("chances", "", "on")
    shares = [float(share) for share in re.findall(r"<b>([\d.]+)%</b>", sheet(page))]
    assert len(shares) == 9
    assert shares == sorted(shares, reverse=True)
    assert "estimate" not in sheet(page)
    assert page.app.store.settings.chances


def test_an_only_move_is_told_kindly_with_the_known_chance(sit):
    page = sit("quadrat", [ANNA, BEN])
    page.do("chances", "", "on")
    page.do("hint")
    assert "nothing can go wrong" in sheet(page)
    assert advised(page) == "roll"
    assert "52.0%" in sheet(page)


def test_alone_it_counts_turns(sit):
    page = sit("quadrat", [ANNA])
    page.do("chances", "", "on")
    page.do("hint")
    assert "<b>18.97</b>" in sheet(page)
    assert "%" not in sheet(page)


def test_an_estimate_is_called_one_and_asking_again_gives_the_same(sit, visit):
    page = sit("quartett", [ANNA, COMPUTER], until=first_seat_may("swap"))
    page.do("chances", "", "on")
    page.do("hint")
    first = sheet(page)
    assert "These are estimates" in first
    assert first.count("≈") == len(page.app.screen.play.match.state.legal_moves())
    later = visit("#/game/g", page.host.storage)
    later.do("hint")
    assert sheet(later) == first


def test_a_hint_does_not_depend_on_unseen_cards(sit):
    log = played("quartett", [ANNA, COMPUTER], until=first_seat_may("swap")).log
    *dealt, one, other = log[0].split()
    sheets = []
    for shuffle in (log[0], " ".join([*dealt, other, one])):
        page = sit("quartett", [ANNA, COMPUTER], opening=[shuffle, *log[1:]])
        page.do("chances", "", "on")
        page.do("hint")
        sheets.append(sheet(page))
    assert 'id="advised"' in sheets[0]
    assert sheets[0] == sheets[1]


@pytest.mark.parametrize("interruption", [("close", ""), ("move", "place 1"), ("open", "menu")])
def test_thinking_stops_with_its_sheet(sit, monkeypatch, interruption):
    page = sit("quadrat", [ANNA, BEN], opening=DOUBLE)
    real, thinking_sheets, steps_after = coach.hint, [], []

    def interrupted(view):
        yield
        thinking_sheets.append(sheet(page))
        page.app.handle(*interruption)
        yield
        steps_after.append(True)
        return (yield from real(view))

    monkeypatch.setattr(coach, "hint", interrupted)
    page.do("hint")
    assert "Let me think" in thinking_sheets[0]
    assert not steps_after
    assert "Place the 7" not in page.html + "".join(page.host.announced)


def test_leaving_stops_the_thinking(sit, monkeypatch):
    page = sit("quadrat", [ANNA, BEN], opening=DOUBLE)

    def endless(_view):
        page.host.go("#/")
        while True:
            yield

    monkeypatch.setattr(coach, "hint", endless)
    page.do("hint")
    assert not asyncio.all_tasks(page.loop)
    assert not sheet(page)


@pytest.mark.parametrize("trouble", ["unreachable", "damaged"])
def test_without_its_table_the_coach_says_so_and_tries_again(sit, no_tables, trouble):
    page = sit("quadrat", [ANNA, BEN], opening=DOUBLE)

    async def fetch(path):
        if trouble == "unreachable":
            raise Problem("fetch_failed", path)
        return b"<html>"

    page.host.fetch_bytes = fetch
    page.do("hint")
    assert "could not be loaded" in sheet(page)
    page.do("close")
    del page.host.fetch_bytes
    page.do("hint")
    assert advised(page) == "place 7"
