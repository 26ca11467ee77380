"""Each kind of moment in Goldiges Quadrat, found in seeded games."""

from random import Random

from pygame_core import start
from pygame_core.state import CHANCE

# Pauses never end, so that scenes and forced moves stay on show.
STOPPED_CLOCK = """{
    const wait = setTimeout;
    window.setTimeout = (action, delay, ...more) =>
        delay > 600 && location.hash.startsWith("#/game") ? 0 : wait(action, delay, ...more);
}"""


def random_game(players, options):
    """Each state of one game, with the log that leads to it."""
    rng, state, log = Random(1), start("quadrat", players, **options), []
    while state.actor is not None:
        yield state, list(log)
        log.append(state.random_move(rng))
        state = state.play(log[-1])
    yield state, log


def kinds_of_decision(players, options):
    """The latest log of each kind: by the verbs that are legal, and whether a double lies."""
    found = {}
    for state, log in random_game(players, options):
        if state.actor not in (CHANCE, None):
            verbs = sorted({move.split()[0] for move in state.legal_moves()})
            double = len(set(state.view(None).dice or ())) == 1
            found[" or ".join(verbs) + " after a double" * double] = log
    return found
