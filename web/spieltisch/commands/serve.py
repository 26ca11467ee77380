"""Build the site and serve it on this computer."""

import argparse
import contextlib
import tempfile
from pathlib import Path

from spieltisch.commands.mailbox import add_mailbox

# Browsers keep saved games by address, so the port is fixed, and one that little else uses.
DEFAULT_PORT = 8417


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="keep the build here (default: a temporary folder)"
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help=f"the port on localhost; 0 takes any free one (default: {DEFAULT_PORT})",
    )
    add_mailbox(parser)


def run(args: argparse.Namespace) -> int:
    from spieltisch.site.building import build, print_progress
    from spieltisch.site.server import SiteServer

    with tempfile.TemporaryDirectory(prefix="spieltisch-") as scratch:
        folder = args.out or Path(scratch)
        with SiteServer(folder, port=args.port) as server:
            build(folder, print_progress, args.mailbox)
            print(f"Play at {server.url}  (Ctrl+C stops the server)", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()
    return 0
