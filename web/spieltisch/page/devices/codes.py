"""A code is any text for another device. Here it becomes a link or parts, and comes back."""

import re
from binascii import crc32

from pygame_core.packing import MAX_TEXT, MessageError, cut, too_large

# A code's first letter, before a full stop.
LETTER, OFFER, ANSWER, PART = "goap"

ROUTE = "#/join/"
END = ".z"  # no code has it inside, and messengers take it for part of the link
MOST_PARTS = 200
MOST_UNFINISHED = 8


def link(address: str, code: str) -> str:
    return address + ROUTE + code + END


def code_in(text: str) -> str:
    r"""The code of the last link in a text, as a messenger or a mail program passes it on.

    >>> code_in("Your turn! https://example.org/#/join/g.m1-abc\n> def.z. Love, Ada")
    'g.m1-abcdef'
    """
    if len(text) > 2 * MAX_TEXT:
        raise too_large()
    unwrapped = re.sub(r"[\s>\u00ad\u200b]+", "", text).replace("%2F", "/")
    _, found, rest = unwrapped.rpartition("/join/")
    if not found:
        raise MessageError("no_message", "there is no link to a game in this text")
    code, ended, _ = rest.partition(END)
    if not ended or not re.fullmatch(r"[a-y]\.[\w.-]+", code, re.ASCII):
        raise cut()
    return code


def split(code: str, size: int) -> list[str]:
    """The code itself if it has at most this size, or else parts for `Parts`."""
    if len(code) <= size:
        return [code]
    starts, tag = range(0, len(code), size), crc32(code.encode())
    return [
        f"{PART}.{tag:08x}-{index}-{len(starts)}-{code[start : start + size]}"
        for index, start in enumerate(starts)
    ]


class Parts:
    """Puts codes together again, in whichever order and however often their parts come."""

    def __init__(self) -> None:
        self._unfinished: dict[tuple[str, int], dict[int, str]] = {}
        self.progress = (0, 0)  # how many parts the latest code has so far, and needs

    def add(self, text: str) -> str | None:
        """The whole code, once there is one."""
        if not text.startswith(f"{PART}."):
            return text
        found = re.fullmatch(r"p\.(\w{8})-(\d{1,3})-(\d{1,3})-(.+)", text, re.ASCII)
        if not found or not int(found[2]) < int(found[3]) <= MOST_PARTS:
            raise cut()
        key = found[1], int(found[3])
        pieces = self._unfinished.pop(key, {}) | {int(found[2]): found[4]}
        self.progress = len(pieces), key[1]
        if len(pieces) == key[1]:
            return "".join(piece for _, piece in sorted(pieces.items()))
        self._unfinished = dict([*self._unfinished.items(), (key, pieces)][-MOST_UNFINISHED:])
        return None
