"""The solver against the exact figures of the rules, and the shipped tables against the solver."""

import zlib
from itertools import product
from random import Random

import numpy as np
import pytest

import pygame_core as core
from pygame_core import computer
from pygame_core.quadrat import solved, solver, table
from pygame_core.quadrat.fields import DIGITS, clean_after, mask
from pygame_core.quadrat.options import Options
from pygame_core.thought import drain

FIGURES = {
    "best turns": (lambda s: solver.turns_alone(s)[0], 18.968112, 10.444615),
    "random turns": (lambda s: solver.turns_alone(s, at_random=True)[0], 22.567035, 12.454050),
    "clean diagonal": (solver.clean_diagonal_chance, 0.201440, 0.498029),
    "classic": (lambda s: solver.classic(Options("classic", s))[0, 0], 0.520182, 0.572711),
    "may_pass": (lambda s: solver.classic(Options("classic", s, True))[0, 0], 0.521279, 0.558079),
    "colours": (lambda s: solver.colours(Options("colours", s))[0], 0.624736, 0.684333),
    "no lines": (
        lambda s: solver.colours(Options("colours", s, lines=False))[0],
        0.60235,
        0.660301,
    ),
    "common": (lambda s: solver.common(s)[0], 0.500966, 0.542597),
}
PAIRS = list(product(range(1, 7), repeat=2))
SOLVED = [
    {"variant": variant, "sum_difference": sum_difference, **extra}
    for sum_difference in (False, True)
    for variant, extra in [
        ("classic", {}),
        ("classic", {"may_pass": True}),
        ("colours", {}),
        ("colours", {"lines": False}),
        ("colours", {"full_ranking": True}),
        ("colours", {"full_ranking": True, "lines": False}),
        ("common", {}),
    ]
]


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGURES)
def test_the_figures_of_the_rules(name):
    figure, plain, faster = FIGURES[name]
    assert (figure(False), figure(True)) == pytest.approx((plain, faster), abs=5e-7)


def test_a_square_has_632_reachable_states():
    squares = {(0, 0)}
    for _ in DIGITS:
        grown = product(list(squares), map(mask, DIGITS))
        squares |= {(p | card, clean_after(p | card, clean)) for (p, clean), card in grown}
    assert squares <= set(solved.SQUARES)
    assert len({(placed, clean.bit_count()) for placed, clean in squares}) == 632


def every_entry(data):
    """A second reader of the format, fast enough to look at millions of values."""
    _, rows, columns, rank, steps, kind = table.HEADER.unpack_from(data)
    thin = np.frombuffer(data, "<h", (rows + columns) * rank, table.HEADER.size)
    rest = np.frombuffer(data, "<" + kind.decode(), offset=table.HEADER.size + thin.nbytes)
    left, right = np.split(thin.astype(np.int64).reshape(rows + columns, rank), [rows])
    return ((left @ right.T >> table.FRACTION_BITS).ravel() + rest) / steps


@pytest.mark.slow
def test_every_shipped_value_is_the_solver_s_rounded():
    names = set()
    for name, values, steps in solver.solutions():
        names.add(name)
        shipped = every_entry(zlib.decompress((table.FOLDER / name).read_bytes()))
        assert np.abs(shipped - values.ravel()).max() <= 0.5 / steps + 1e-9
        opened = drain(table.opened(name))
        sample = Random(1).sample(range(values.size), 200)
        assert [opened[index] for index in sample] == list(shipped[sample])
    assert names == {path.name for path in table.FOLDER.iterdir()}
    assert sum(path.stat().st_size for path in table.FOLDER.iterdir()) < 400_000


def test_a_packed_table_reads_back():
    values = np.random.default_rng(1).random((60, 70))
    opened = table.Table(zlib.decompress(solver.packed(values, 2000)))
    assert [opened[i] for i in range(values.size)] == list(np.rint(values.ravel() * 2000) / 2000)


def exact_share(state, seat):
    """Between two turns."""
    if state.actor is None:
        return (seat in state.winners()) / len(state.winners())
    view = state.view(None)
    order, options = (view.turn, 1 - view.turn), view.options
    if options.variant == "classic":
        squares = tuple(solved.SQUARE_INDEX[view.placed[s], view.clean[s]] for s in order)
        share = solver.classic(options)[squares]
    elif options.variant == "colours":
        cards = (view.placed[s] for s in order)
        share = solver.colours(options)[solved.colours_index(*cards, sum(view.clean))]
    else:
        share = solver.common(options.sum_difference)[sum(view.placed)]
    return share if seat == view.turn else 1 - share


def test_the_full_ranking_s_values_count_the_clean_diagonals():
    def share_after(*digits):
        state = core.start("quadrat", 2, variant="colours", full_ranking=True)
        for digit in digits:
            moves = ("dice 1 1", f"place {digit}") if digit else ("dice 1 5", "pass")
            state = state.play("roll").play(moves[0]).play(moves[1])
        rolled = [state.play("roll").play(f"dice {a} {b}") for a, b in PAIRS]
        seat = state.actor
        best = [max(exact_share(s.play(m), seat) for m in s.legal_moves()) for s in rolled]
        assert np.mean(best) == pytest.approx(exact_share(state, seat), abs=1e-8)
        return exact_share(state, 0)

    # The same cards, but only the first order is clean. Then seat 1's last card only ties.
    assert share_after(1, 3, 5, 7, 9, 6, 2, 0, 4) > share_after(1, 6, 5, 7, 9, 3, 2, 0, 4)


@pytest.mark.slow
@pytest.mark.parametrize("options", SOLVED, ids=str)
def test_expert_gives_nothing_away_and_the_values_fit_the_engine(options):
    rng = Random(1)
    for game in range(12):
        state = core.start("quadrat", 2, **options)
        while (seat := state.actor) is not None:
            if state.legal_moves() == ("roll",) and game < 3:
                rolled = [state.play("roll").play(f"dice {a} {b}") for a, b in PAIRS]
                best = [max(exact_share(s.play(m), seat) for m in s.legal_moves()) for s in rolled]
                assert np.mean(best) == pytest.approx(exact_share(state, seat), abs=1e-8)
            elif len(state.legal_moves()) > 1:
                exact = {move: exact_share(state.play(move), seat) for move in state.legal_moves()}
                assert core.win_chances(state.view(seat), rng) == pytest.approx(exact, abs=0.0003)
                chosen = core.choose_move(state.view(seat), "expert", rng)
                assert exact[chosen] >= max(exact.values()) - 0.0005
            state = state.play(state.random_move(rng))


def a_choice(**options):
    return core.start("quadrat", 2, **options).play("roll").play("dice 3 5").view(0)


def test_only_expert_needs_a_table_and_says_which(no_tables):
    view = a_choice(sum_difference=True)
    for level in ("easy", "normal"):
        assert core.choose_move(view, level, Random(1)) in view.moves
    assert computer.missing_tables(view) == ("classic-sum.bin",)
    with pytest.raises(core.Problem, match=r"classic-sum\.bin has not been loaded"):
        core.choose_move(view, "expert", Random(1))

    computer.load_table("classic-sum.bin", (no_tables / "classic-sum.bin").read_bytes())
    assert computer.missing_tables(view) == ()
    pauses = sum(1 for _ in computer.thinking(view, "expert", Random(1)))
    assert pauses > 10  # it is inflated in slices


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-9], lambda d: b"", lambda d: b"<html>", zlib.compress]
)
def test_a_damaged_table_is_refused_and_counts_as_missing_again(no_tables, damage):
    computer.load_table("classic.bin", damage((no_tables / "classic.bin").read_bytes()))
    with pytest.raises(core.Problem) as refused:
        core.win_chances(a_choice(), Random(1))
    assert refused.value.reason == "table_damaged"
    assert computer.missing_tables(a_choice()) == ("classic.bin",)
