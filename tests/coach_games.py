"""Games for the coach's tests, played by the engine and put into a storage."""

import json
from random import Random

import pygame_core as core
from pygame_core.match import Match, Player
from spieltisch.page.storage.store import Store
from tests.stand_ins import MemoryStorage

ANNA, BEN, COMPUTER = Player("Anna"), Player("Ben"), Player("", "normal")
LONG_NAME = "<b>Zoë</b> & 🦊 Maximiliane-Wilhelmine vo"

# Anna has a double and takes the 1, where the 7 would have been right.
WASTED_DOUBLE = ["roll", "dice 4 4", "place 1"]


def played(game, players, *, opening=(), until=None, seed=1, game_id="g", series=None, **options):
    """Played to the end, or `until` that holds for the state. People play like `easy`."""
    if game == "quartett":
        options.setdefault("deck", core.builtin_decks()[0])
    match = Match(game, players, options, id=game_id, date="2026-01-31T18:05:00", series=series)
    match.replay(opening)
    rng = Random(seed)
    while not match.over and not (until and until(match.state)):
        state = match.state
        if state.actor == core.CHANCE:
            match.play(state.random_move(rng))
        else:
            level = match.players[state.actor].level or "easy"
            match.play(core.choose_move(state.view(state.actor), level, rng, effort=0.02))
    return match


def at_once(_state):
    return True


def first_seat_may(verb):
    def holds(state):
        moves = state.legal_moves()
        return state.actor == 0 and len(moves) > 1 and any(m.startswith(verb) for m in moves)

    return holds


def storage_with(*matches):
    storage = MemoryStorage()
    store = Store(storage, lambda _notice: None)
    for match in matches:
        store.save(match)
    return storage


def stored_by_script(*matches):
    """An init script that gives a browser these games on its first visit."""
    items = json.dumps(dict(storage_with(*matches)))
    return f"if (!localStorage.length) Object.assign(localStorage, {items})"
