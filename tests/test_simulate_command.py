"""`spieltisch simulate`."""

import json

import pytest

from pygame_core import builtin_decks
from spieltisch.cli import main


@pytest.fixture
def simulate(capsys):
    def run(line, *more):
        try:
            status = main(["simulate", *line.split(), *more])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_two_experts_win_as_the_solver_says(simulate):
    status, out, _ = simulate("quadrat --variant colours --levels expert --games 600 --json")
    report = json.loads(out)
    low, high = report["seats"][0]["interval"]
    assert status == 0
    assert 0.55 < low < 0.624736 < high
    assert sum(report["endings"].values()) == report["games"] == 600
    assert 9 <= report["turns"]["shortest"] < report["turns"]["mean"] < report["turns"]["longest"]


def test_a_seed_repeats_its_games(simulate):
    line = "quartett --players 3 --play-on --deck elements --games 5 --json --seed"
    first, again, other = (json.loads(simulate(line, seed)[1]) for seed in "112")
    assert first == again
    assert first["turns"] != other["turns"]


def test_a_race_ends_on_the_track_and_the_full_ranking_evens_the_seats(simulate):
    def report(line):
        return json.loads(simulate(line, "--json")[1])

    race, plain = (report(f"quartett --games 20 {flag}")["endings"] for flag in ("--race", ""))
    assert len(race) == 1 < len(plain)
    ranked = report("quadrat --variant colours --full-ranking --levels expert --games 600")
    low, high = ranked["seats"][0]["interval"]
    assert low < 0.5596 < high < 0.624736


def test_rotated_players_are_listed_apart_from_seats(simulate):
    _, out, _ = simulate("quartett --levels easy normal --rotate --games 20")
    rows = {line.split()[0]: line.split()[1:] for line in out.splitlines() if line}
    assert float(rows["normal"][0].rstrip("%")) > 70
    assert {"0", "1", "Turns:", "Endings"} <= set(rows)


def test_a_deck_file_is_played(simulate, tmp_path):
    rows = [
        f"{c.code},Card {c.code},{n},{n % 5},{n % 7},{40 - n}"
        for n, c in enumerate(builtin_decks()[0].cards)
    ]
    file = tmp_path / "boats.csv"
    file.write_text("\n".join(["Code,Name,Length,Masts,Crew,Speed", *rows]))
    status, out, _ = simulate("quartett --games 2 --json --deck", str(file))
    assert (status, json.loads(out)["options"]["deck"].lower()) == (0, "boats")

    file.write_text("\n".join(["Code,Name,Length,Masts,Crew,Speed", *rows[:30]]))
    status, out, error = simulate("quartett --deck", str(file))
    assert (status, out) == (1, "")
    assert "boats.csv: " in error


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("quartett --players 4", "not 4"),
        ("quadrat --players 0", "0 players"),
        ("quadrat --players 3 --levels easy normal", "2 levels were given for 3 players"),
        ("quadrat --variant memory --may-pass", "may_pass"),
        ("quadrat --deck cars", "deck"),
        ("quartett --deck mamals", "the built-in decks are: mammals"),
        ("quadrat --games 0", "above 0"),
        ("quadrat --effort nan", "above 0"),
        ("quadrat --levels hard", "hard"),
    ],
)
def test_bad_input_names_the_cause(simulate, line, message):
    status, out, error = simulate(line)
    assert (status != 0, out) == (True, "")
    assert message in error
