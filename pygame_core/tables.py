"""Files of solved values that were handed over, because a browser has no folder to read them in."""

PACKED: dict[str, bytes] = {}


def load_table(name: str, data: bytes) -> None:
    """Hand over a file of a game's tables/. It is inflated, in slices, when it is first needed."""
    PACKED[name] = data
