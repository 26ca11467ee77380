"""Build the static site, ready for any web host."""

import argparse
from pathlib import Path

from spieltisch.commands.mailbox import add_mailbox


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("dist"),
        metavar="DIR",
        help="a new or empty folder, or an earlier build (default: dist)",
    )
    add_mailbox(parser)


def run(args: argparse.Namespace) -> int:
    from spieltisch.site.building import build, print_progress

    build(args.out, print_progress, args.mailbox)
    return 0
