"""The home screen as the build paints it, before Python is up in the browser."""

import htpy as h

from . import i18n
from .home import home
from .widgets import frame


def home_html(language: str) -> str:
    before = i18n.language()
    i18n.use(language)
    try:
        return str(h.fragment[frame(home(running=[]))])
    finally:
        i18n.use(before)
