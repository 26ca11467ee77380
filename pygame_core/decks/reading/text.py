"""From bytes to text, in the encodings that spreadsheets and editors save."""

import re

from pygame_core.decks.deck import DeckError

_MARKS = (
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_GERMAN = re.compile("[äöüßé]|(?<![a-z])[ÄÖÜ]")
_USUAL = re.compile(r"[àáâçèêëíîïñóôøåúûšž]|\b[ÉÅØŠŽ]|(?<=m)[²³]|(?<![^\W\d])[°€£µ–„“]|’")
_STRAY = re.compile("[\udc80-\udcff]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_SAMPLE = 100_000


def decode(data: bytes) -> str:
    """The file's text, with "\\n" for every kind of line end."""
    text = _decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > min(len(text), _SAMPLE) / 50:
        raise DeckError("not-text", "This is not a table. Use a .csv, .txt, .xlsx or .json file.")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:200]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _not_utf8(data)


def _not_utf8(data: bytes) -> str:
    text = data.decode(errors="surrogateescape")
    strays = len(_STRAY.findall(text))
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * strays:
        # UTF-8 on the whole, with a line added in another editor.
        return text.translate(
            {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
        )
    return data.decode(max(_LEGACY, key=lambda name: _sense(data, name)), "replace")


def _sense(data: bytes, encoding: str) -> int:
    text = data[:_SAMPLE].decode(encoding, "replace")
    return 3 * len(_GERMAN.findall(text)) + 2 * len(_USUAL.findall(text))
