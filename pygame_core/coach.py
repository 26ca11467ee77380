"""Hints: `expert`'s move with a reason, from nothing but the player's own view.

A reason is a key with details, for the page to put into words. It is always true of the move,
though the search may have had more in mind. `rolls` counts of the 36 rolls of two dice, `card` and
`other` are codes such as "3B", `row` is "A", "B" or "C", and `value` indexes `deck.values`.

| Key | Details | The move ... |
|---|---|---|
| `only_move` | | is the only one |
| `no_difference` | | is as good as any other |
| `best_chance` | | gives the best chance, for no one plain reason |
| `fewest_turns` | | alone: needs the fewest turns on average |
| **Goldiges Quadrat** | | |
| `wins` | digit | places the last card, and wins |
| `clean_diagonal` | digit | completes a clean diagonal |
| `keeps_diagonal` | digit | keeps 2, 4, 6 and 8 empty, so a clean diagonal stays possible |
| `waits_for_diagonal` | | passes, since every card that fits would spoil a clean diagonal |
| `rare_digit` | digit, rolls | places the choice that the dice offer least often |
| `leaves_rare` | digit | takes the easiest field, leaving the next player the harder ones |
| `line` | digit | completes a line |
| `blocks_line` | digit, seat | takes the last field of that rival's line |
| `builds_line` | digit | puts a second card on a line that is still open |
| `top_known` | digit | draws: the stack has gone round, and a needed card is on top |
| `top_useless` | | rolls: the top card cannot be one that the player lacks |
| `draw_odds` | useful, cards | draws: `useful` of the `cards` that may be on top are needed |
| `roll_odds` | rolls | rolls: that many rolls place a held card |
| **Battel-Quartett** | | |
| `collect_most` | quartet, cards | picks a quartet of which the player holds most |
| `strongest_leads` | card | makes the strongest card on offer the active one (place, refill) |
| `strengthens_row` | card, row | puts the strongest card on offer into row B or C |
| `fills_row` | card, row | gives a short row one more card to answer with |
| `keeps_rows` | | leaves the gap, so that row C keeps all its cards |
| `bank_home` | card | banks, and the pawn reaches D |
| `bank_run` | card, steps | banks, with enough cards in hand for the `steps` left after it |
| `bank_advances` | card | banks, and the pawn advances |
| `swap_counters` | card, other | leads `card`, which beats the active `other` in most values |
| `swap_shields` | card, seat | takes back an active card that this rival collects |
| `swap_rests` | card | takes back a turned active card, for one that is not turned |
| `swap_stronger` | card | brings up a stronger card |
| `roll_strong` | card | rolls: the active card is the player's strongest |
| `roll_ahead` | card, other | rolls: `card` beats a rival's active `other` in most values |
| `joker_sure` | value | picks a value that is sure to beat some row |
| `joker_best` | value | picks the active card's best value |
| `exchange_quartet` | card, other | gives `card` for `other`, of the player's own quartet |
| `exchange_turned` | card | gives a turned card for a fresh one |
| `exchange_stronger` | card, other | gives `card` for the stronger `other` |
| `exchange_weakest` | card | gives the weakest card for an unseen one |
| `attack_captures` | seat, row | is sure to win, and every card of that row is turned |
| `attack_sure` | seat, row | is sure to win |
| `attack_likeliest` | seat, row | attacks the row that is most likely to be beaten |
| `attack_hopeless` | seat, row | cannot win, and nor could any other attack |
| `defend_wins` | card | answers with a card that is sure to win |
| `defend_ties` | card | answers with an equal value |
| `defend_best` | card, value | answers an unseen card with the row's best in that value |
| `defend_spares` | card | answers with a card that is not turned, and spares one that is |
| `defend_weakest` | card | no card of the row can win, so the weakest takes the blow |
"""

from collections.abc import Mapping
from random import Random
from typing import Any, Literal, NamedTuple

from .computer import appraisal
from .errors import Problem
from .games import game_module, game_record
from .state import Move, View
from .thought import Appraisal, Thought

Reason = Literal[
    "only_move", "no_difference", "best_chance", "fewest_turns",
    "wins", "clean_diagonal", "keeps_diagonal", "waits_for_diagonal",
    "rare_digit", "leaves_rare", "line", "blocks_line", "builds_line",
    "top_known", "top_useless", "draw_odds", "roll_odds",
    "collect_most", "strongest_leads", "strengthens_row", "fills_row", "keeps_rows",
    "bank_home", "bank_run", "bank_advances",
    "swap_counters", "swap_shields", "swap_rests", "swap_stronger", "roll_strong", "roll_ahead",
    "joker_sure", "joker_best",
    "exchange_quartet", "exchange_turned", "exchange_stronger", "exchange_weakest",
    "attack_captures", "attack_sure", "attack_likeliest", "attack_hopeless",
    "defend_wins", "defend_ties", "defend_best", "defend_spares", "defend_weakest",
]  # fmt: skip
Because = tuple[Reason, dict[str, Any]]


class Hint(NamedTuple):
    move: Move
    reason: Reason
    details: Mapping[str, Any]
    chances: Mapping[Move, float]  # every legal move's share of the win, best first; alone, all 1
    exact: bool  # otherwise the figures are estimates
    turns: Mapping[Move, float] | None  # alone: the turns still to be expected, this one included


def has_hints(view: View) -> bool:
    return game_record(view.game).has_hints(view)


def hint(view: View, rng: Random, effort: float = 1.0) -> Thought[Hint]:
    """Advice for the acting seat. It needs the tables that `computer.missing_tables` names."""
    if not has_hints(view):
        raise Problem("no_hints", "this game gives no hints")
    return _hint(view, appraisal(view, rng, effort))


def _hint(view: View, thought: Thought[Appraisal]) -> Thought[Hint]:
    found = yield from thought
    worth = found.worth()
    order = sorted(view.moves, key=lambda move: (move != found.best, -worth[move]))
    return Hint(
        found.best,
        *explain(view, found),
        chances={move: found.chances[move] for move in order},
        exact=found.exact,
        turns=found.turns and {move: found.turns[move] for move in order},
    )


def explain(view: View, found: Appraisal, played: Move | None = None) -> Because:
    """Why the best move is good. A reason that also holds for `played` explains nothing."""
    if len(view.moves) == 1:
        return "only_move", {}
    reasons = game_module(view.game, "reasons")
    because: Because | None = reasons.because(view, found.best)
    rival = reasons.because(view, played) if played not in (None, found.best) else None
    if because and not (rival and rival[0] == because[0]):
        return because
    if found.exact and len(set(found.worth().values())) == 1:
        return "no_difference", {}
    return "fewest_turns" if found.turns else "best_chance", {}
