from pygame_core.thought import Appraisal


def tables(view):
    return ()


def is_solved(view):
    return True


def wins(view, move):
    return (view.sticks - int(move[-1])) % 4 == 0


def easy(view, rng):
    return rng.choice(view.moves)


def normal(view, rng):
    return max(view.moves, key=lambda move: wins(view, move))


def appraise(view, rng, effort, also):
    yield
    return Appraisal(
        normal(view, rng), {move: float(wins(view, move)) for move in view.moves}, True
    )
