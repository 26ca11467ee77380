"""Does reading a table take time in step with its size? `python benchmarks/deck_import.py`"""

import time
from contextlib import suppress

from pygame_core.decks import DeckError, limits
from pygame_core.decks.reading import read_deck

SHAPES = ((250, 5), (limits.ROWS, 5), (250, limits.COLUMNS - 1), (limits.ROWS, limits.COLUMNS - 1))


def seconds_a_cell(rows: int, values: int) -> float:
    lines = (
        f"Auto {row};" + ";".join(f"{row * values + value},5" for value in range(values))
        for row in range(rows)
    )
    data = "\n".join(lines).encode()
    times = []
    for _ in range(3):
        start = time.process_time()
        with suppress(DeckError):  # too many cards, which shows only when all is read
            read_deck(data)
        times.append(time.process_time() - start)
    return min(times) / (rows * values)


if __name__ == "__main__":
    costs = [seconds_a_cell(*shape) for shape in SHAPES]
    for (rows, values), cost in zip(SHAPES, costs, strict=True):
        print(
            f"{rows:5} rows × {values:3} values: {cost / costs[0]:.2f} × the smallest's time a cell"
        )
    print(f"The largest took {costs[-1] * rows * values:.1f} s.")
