"""JSON that is nested deeply enough to overflow a browser's stack, in each form that is read."""

import base64
import zlib

DEEP = "[" * 6000 + "]" * 6000
DEEP_LINK = "#/decks/shared/" + base64.urlsafe_b64encode(zlib.compress(DEEP.encode(), 9)).decode()
DEEP_FILES = {
    "cards.json": DEEP,
    "lines.json": '{"name": "Blitz"}\n' + DEEP,
    "behind-a-comment.json": '// "\n' + DEEP,
    "export.json": f'{{"format": "spieltisch-deck", "deck": {DEEP}}}',
    "stored.json": f'{{"wordings": {DEEP}}}',
}
