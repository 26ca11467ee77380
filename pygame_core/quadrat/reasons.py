"""What can truly be said for a move of Goldiges Quadrat. `coach` lists the keys."""

from random import Random
from typing import TYPE_CHECKING

from ..state import Move
from . import heuristics
from .fields import EDGES, LINES, clean_after
from .odds import rolls_for
from .recall import Recollection
from .rules import Quadrat
from .view import QuadratView

if TYPE_CHECKING:
    from ..coach import Because


def because(view: QuadratView, move: Move) -> "Because | None":
    if view.options.variant == "memory":
        return None
    known = Recollection(view, "expert")
    game = known.world(Random(0))  # nothing below reads the order of its stack
    if view.phase == "turn":
        return _draw_or_roll(game, known.on_top, move)
    cards = [heuristics.CARDS[choice] for choice in view.moves if choice != "pass"]
    if move != "pass":
        return _placing(game, move, cards)
    if view.players > 1 and not game.taken() & EDGES and all(card & EDGES for card in cards):
        return "waits_for_diagonal", {}
    return None


def _draw_or_roll(game: Quadrat, on_top: list[int], move: Move) -> "Because":
    useful = heuristics.useful(game, on_top)
    if move == "roll":
        if not useful:
            return "top_useless", {}
        return "roll_odds", {"rolls": rolls_for(game.held[game.turn], game.options.sum_difference)}
    if useful and len(on_top) == 1:
        return "top_known", {"digit": on_top[0]}
    return (
        ("draw_odds", {"useful": useful, "cards": len(on_top)}) if useful else ("best_chance", {})
    )


def _placing(game: Quadrat, move: Move, cards: list[int]) -> "Because | None":
    seat, options, card = game.turn, game.options, heuristics.CARDS[move]
    digit = {"digit": int(move[-1])}
    after = game.copy()
    after.apply(move)
    if after.actor is None and after.leaders() == (seat,):
        return "wins", digit
    for_lines = game.players > 1 and options.variant == "colours" and options.lines
    if for_lines and (on_a_line := _line(game, card)):
        return on_a_line[0], digit | on_a_line[1]

    square, clean = after.placed[seat], game.clean[seat]
    for_diagonals = options.own_squares and game.players > 1 and not square & EDGES
    if for_diagonals and clean_after(square, clean) != clean:
        return "clean_diagonal", digit
    rolls = [rolls_for(choice, options.sum_difference) for choice in cards]
    own = rolls_for(card, options.sum_difference)
    if own == min(rolls) < max(rolls):
        return "rare_digit", digit | {"rolls": own}
    if for_diagonals and any(choice & EDGES for choice in cards):
        return "keeps_diagonal", digit
    if not options.own_squares and game.players > 1 and own == max(rolls) > min(rolls):
        return "leaves_rare", digit
    return None


def _line(game: Quadrat, card: int) -> "Because | None":
    own, taken = game.placed[game.turn], game.taken()
    rests = [line & ~card for line in LINES if line & card]
    if any(rest & own == rest for rest in rests):
        return "line", {}
    for rival, cards in enumerate(game.placed):
        if any(rest & cards == rest for rest in rests):
            return "blocks_line", {"seat": rival}
    if any(rest & own and rest & own == rest & taken for rest in rests):
        return "builds_line", {}
    return None
