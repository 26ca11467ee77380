"""Positions that fit a view: the cards that a seat has not seen are dealt anew."""

from random import Random

from ..decks.deck import CODES
from .pyramid import cards_of
from .rules import HAND, Quartett
from .strength import strength_of
from .view import A, QuartettView, quartet_of

_ONLY_IN_VIEWS = ("seat", "moves", "faces", "events", "game")
_LEADS_WITH_BEST = 0.8  # how often a face-down active card is taken to be its owner's best one


class Worlds:
    def __init__(self, view: QuartettView) -> None:
        self.view = view
        self.strength = strength_of(view.deck)
        self._table = Quartett(view.players, view.deck, view.open_cards, view.play_on)
        for name in view._fields:
            if name not in _ONLY_IN_VIEWS:
                setattr(self._table, name, getattr(view, name))
        self._unseen = [card for card, face in enumerate(view.faces) if face is None]
        self._missing = sorted(set(range(len(CODES))).difference(view.faces))
        self._known = [face or 0 for face in view.faces]
        self._rivals = [seat for seat in range(view.players) if seat != view.seat]

    def any(self, rng: Random) -> Quartett:
        """Every arrangement is as likely as any other."""
        return self._with(self._dealt(rng))

    def likely(self, rng: Random) -> Quartett:
        """Rivals tend to collect what they were dealt, and to lead with their best card."""
        faces = self._dealt(rng)
        for seat in self._rivals:
            self._deal_a_pair(faces, seat, rng)
            if rng.random() < _LEADS_WITH_BEST:
                self._lead_with_best(faces, seat)
        return self._with(faces)

    def _dealt(self, rng: Random) -> list[int]:
        faces, missing = self._known.copy(), self._missing.copy()
        rng.shuffle(missing)
        for card, face in zip(self._unseen, missing, strict=True):
            faces[card] = face
        return faces

    def _with(self, faces: list[int]) -> Quartett:
        game = self._table.copy()
        game.faces = tuple(faces)
        return game

    def _deal_a_pair(self, faces: list[int], seat: int, rng: Random) -> None:
        """Nine cards from eight quartets always hold a pair, and the author's tip is to take it."""
        quartet, seen = self.view.quartets[seat], self.view.faces
        if not quartet:
            return
        places = [faces.index(face) for face in range(4 * quartet - 4, 4 * quartet)]
        lacking = 2 - sum(card // HAND == seat for card in places)
        if lacking <= 0:
            return
        sources = [card for card in places if card // HAND != seat and seen[card] is None]
        hand = [c for c in self._unseen if c // HAND == seat and quartet_of(faces[c]) != quartet]
        count = min(lacking, len(sources), len(hand))
        for one, other in zip(rng.sample(sources, count), rng.sample(hand, count), strict=True):
            faces[one], faces[other] = faces[other], faces[one]

    def _lead_with_best(self, faces: list[int], seat: int) -> None:
        pyramid, seen, power = self.view.pyramids[seat], self.view.faces, self.strength.power
        hidden = [
            card
            for card in cards_of(pyramid) + self.view.hands[seat]
            if seen[card] is None and card // HAND == seat  # not one drawn blind from the pile
        ]
        if pyramid[A] and (active := pyramid[A][0]) in hidden:
            best = max(hidden, key=lambda card: power[faces[card]])
            faces[active], faces[best] = faces[best], faces[active]
