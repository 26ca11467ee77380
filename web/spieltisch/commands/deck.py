"""Print a deck file as it is read, or what keeps it from being played."""

import argparse
import io
import json
import sys
from pathlib import Path

from pygame_core.decks import Deck, DeckError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a table (.csv, .txt, .xlsx), JSON or an export; - for stdin"
    )
    parser.add_argument("--json", action="store_true", help="print the deck in its stored form")


def run(args: argparse.Namespace) -> int:
    from pygame_core.decks.reading import read_deck

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows console may lack a name's letters
    try:
        deck = read_deck(_content(args.file), "" if args.file == "-" else args.file)
    except OSError as error:
        print(f"{args.file}: {error.strerror}", file=sys.stderr)
        return 1
    except DeckError as error:
        for problem in error.problems:
            print(f"{args.file}: {problem}", file=sys.stderr)
        return 1
    print(json.dumps(deck.to_json()) if args.json else describe(deck))
    return 0


def describe(deck: Deck) -> str:
    """The deck as an aligned table, with a note on any card that cannot lose."""
    from pygame_core.decks.checks import unbeatable

    named = any(deck.quartets)
    headings = [value.name + " (lower wins)" * value.lower_wins for value in deck.values]
    rows = [["Card", *["Quartet"] * named, "Name", *headings]]
    for place, card in enumerate(deck.cards):
        numbers = (" ".join(deck.shown(card, i, "en")).strip() for i in range(len(deck.values)))
        rows.append([card.code, *[deck.quartets[place // 4]] * named, card.name, *numbers])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if at < 2 + named else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    notes = [f"Note: {card.code} {card.name} can never lose." for card in unbeatable(deck)]
    return "\n".join([deck.name, "", *lines, *notes])


def _content(file: str) -> bytes:
    from pygame_core.decks.limits import UNPACKED_BYTES

    # One byte over the limit is enough to be refused.
    if file == "-":
        return sys.stdin.buffer.read(UNPACKED_BYTES + 1)
    with Path(file).open("rb") as stream:
        return stream.read(UNPACKED_BYTES + 1)
