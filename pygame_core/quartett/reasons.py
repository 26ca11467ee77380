"""What can truly be said for a move of Battel-Quartett. `coach` lists the keys."""

from collections.abc import Iterable
from math import prod
from typing import TYPE_CHECKING

from ..decks.deck import CODES
from ..state import Move
from .moves import FACES
from .pyramid import cards_of, refills
from .strength import strength_of
from .view import FEWEST_CARDS, GOAL, ROW_NAMES, A, B, QuartettView, quartet_of

if TYPE_CHECKING:
    from ..coach import Because


def because(view: QuartettView, move: Move) -> "Because | None":
    verb, *words = move.split()
    found: Because | None = getattr(_Reasons(view), verb)(*words)
    return found


class _Reasons:
    """One method for each verb of the notation."""

    def __init__(self, view: QuartettView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.strength = view, view.seat, strength_of(view.deck)
        self.faces = {card: face for card, face in enumerate(view.faces) if face is not None}
        self.pyramid = view.pyramids[view.seat]
        self.rivals = [s for s in range(view.players) if s != view.seat and s not in view.out]

    def collect(self, quartet: str) -> "Because | None":
        held = [quartet_of(self.faces[card]) for card in self.view.hands[self.seat]]
        most = max(held.count(int(move[-1])) for move in self.view.moves)
        if held.count(int(quartet)) == most:
            return "collect_most", {"quartet": int(quartet), "cards": most}
        return None

    def place(self, code: str) -> "Because | None":
        return self._strongest_to(B if self.pyramid[A] else A, code, self.view.hands[self.seat])

    def refill(self, code: str) -> "Because | None":
        gap = self.view.gap
        assert gap is not None
        strongest = self._strongest_to(gap, code, refills(self.pyramid, gap))
        return strongest if strongest or gap == A else self.shift(code, ROW_NAMES[gap])

    def shift(self, code: str, row: str) -> "Because | None":
        is_short = len(self.pyramid[ROW_NAMES.index(row)]) <= 2
        return ("fills_row", {"card": code, "row": row}) if is_short else None

    def keep(self) -> "Because | None":
        return "keeps_rows", {}

    def bank(self, code: str) -> "Because | None":
        cards, quartet = cards_of(self.pyramid), self.view.quartets[self.seat]
        held = sum(quartet_of(self.faces[card]) == quartet for card in cards)
        to_go = GOAL - self.view.steps[self.seat]
        if to_go == 1:
            return "bank_home", {"card": code}
        if min(held, len(cards) - FEWEST_CARDS) >= to_go:
            return "bank_run", {"card": code, "steps": to_go - 1}
        return "bank_advances", {"card": code}

    def swap(self, *codes: str) -> "Because | None":
        (old,), turned = self.pyramid[A], self.view.turned
        if self._code(old) not in codes:
            return None
        (new,) = (self._card(code) for code in codes if code != self._code(old))
        if (other := self._outclassed_by(new)) and not self._outclassed_by(old):
            return "swap_counters", {"card": self._code(new), "other": other}
        if (rival := self._collector(old)) is not None and self._collector(new) is None:
            return "swap_shields", {"card": self._code(old), "seat": rival}
        if old in turned and new not in turned:
            return "swap_rests", {"card": self._code(old)}
        if self._power(new) > self._power(old):
            return "swap_stronger", {"card": self._code(new)}
        return None

    def roll(self) -> "Because | None":
        (active,) = self.pyramid[A]
        if other := self._outclassed_by(active):
            return "roll_ahead", {"card": self._code(active), "other": other}
        if self._power(active) == max(map(self._power, cards_of(self.pyramid))):
            return "roll_strong", {"card": self._code(active)}
        return None

    def value(self, number: str) -> "Because | None":
        value, ranks = int(number) - 1, self.strength.ranks[self.faces[self.pyramid[A][0]]]
        if max(self._attacks(value).values()) == 1:
            return "joker_sure", {"value": value}
        return ("joker_best", {"value": value}) if ranks[value] == max(ranks) else None

    def exchange(self, code: str, source: str) -> "Because | None":
        given, both = self._card(code), {"card": code, "other": source}
        quartet = self.view.quartets[self.seat]
        if source != "pile" and quartet_of(FACES[source]) == quartet != quartet_of(FACES[code]):
            return "exchange_quartet", both
        if given in self.view.turned:
            return "exchange_turned", {"card": code}
        if source != "pile":
            is_stronger = self._power(self._card(source)) > self._power(given)
            return ("exchange_stronger", both) if is_stronger else None
        is_weakest = self._power(given) == min(map(self._power, cards_of(self.pyramid)))
        return ("exchange_weakest", {"card": code}) if is_weakest else None

    def attack(self, rival: str, row_name: str) -> "Because | None":
        assert self.view.value is not None
        seat, row, chances = int(rival), ROW_NAMES.index(row_name), self._attacks(self.view.value)
        chance, details = chances[seat, row], {"seat": seat, "row": row_name}
        all_turned = self.view.turned.issuperset(self.view.pyramids[seat][row])
        if chance == 1:
            return "attack_captures" if all_turned else "attack_sure", details
        if chance < max(chances.values()):
            return None
        return "attack_likeliest" if chance else "attack_hopeless", details

    def defend(self, code: str) -> "Because | None":
        view, card, details = self.view, self._card(code), {"card": code}
        assert view.target is not None
        assert view.value is not None
        row, ranks = self.pyramid[view.target[1]], self.strength.by_value[view.value]
        own, best = ranks[self.faces[card]], max(ranks[self.faces[other]] for other in row)
        attacker = self._possible(view.pyramids[view.turn][A][0], ranks)
        if own > max(attacker):
            return "defend_wins", details
        if attacker == [own]:
            return "defend_ties", details
        if len(attacker) > 1 and own == best:
            return "defend_best", {"card": code, "value": view.value}
        if card not in view.turned and view.turned.intersection(row):
            return "defend_spares", details
        if best <= min(attacker) and self._power(card) == min(map(self._power, row)):
            return "defend_weakest", details
        return None

    def _card(self, code: str) -> int:
        return self.view.faces.index(FACES[code])

    def _code(self, card: int) -> str:
        return CODES[self.faces[card]]

    def _power(self, card: int) -> float:
        return self.strength.power[self.faces[card]]

    def _strongest_to(self, row: int, code: str, choice: Iterable[int]) -> "Because | None":
        if self._power(self._card(code)) < max(map(self._power, choice)):
            return None
        if row == A:
            return "strongest_leads", {"card": code}
        return "strengthens_row", {"card": code, "row": ROW_NAMES[row]}

    def _collector(self, card: int) -> int | None:
        quartet = quartet_of(self.faces[card])
        return next((seat for seat in self.rivals if self.view.quartets[seat] == quartet), None)

    def _outclassed_by(self, card: int) -> str | None:
        """A rival's active card, face up, that this one beats in most values."""
        own = self.strength.ranks[self.faces[card]]
        for rival in self.rivals:
            if (other := self.view.pyramids[rival][A][0]) in self.faces:
                pairs = zip(own, self.strength.ranks[self.faces[other]], strict=True)
                if 2 * sum(mine > theirs for mine, theirs in pairs) > len(own):
                    return self._code(other)
        return None

    def _possible(self, card: int, ranks: list[float]) -> list[float]:
        """The ranks that a card may have."""
        if card in self.faces:
            return [ranks[self.faces[card]]]
        seen = set(self.faces.values())
        return [rank for face, rank in enumerate(ranks) if face not in seen]

    def _attacks(self, value: int) -> dict[tuple[int, int], float]:
        """By seat and row, the chance of beating every card there, going by the cards unseen."""
        ranks = self.strength.by_value[value]
        own = ranks[self.faces[self.pyramid[A][0]]]
        unseen = self._possible(-1, ranks)
        weaker = sum(rank < own for rank in unseen)
        chances = {}
        for seat in self.rivals:
            for row, cards in enumerate(self.view.pyramids[seat]):
                shown = [ranks[self.faces[card]] for card in cards if card in self.faces]
                draws = range(len(cards) - len(shown))
                chance = prod(max(0, weaker - n) / (len(unseen) - n) for n in draws)
                chances[seat, row] = chance * all(rank < own for rank in shown)
        return chances
