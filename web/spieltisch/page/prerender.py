"""The home screen as the build paints it, before Python is up in the browser."""

import htpy as h

from .screens.home import home
from .ui import i18n
from .ui.widgets import frame


def home_html(language: str) -> str:
    before = i18n.language()
    i18n.use(language)
    try:
        return str(h.fragment[frame(home(running=[]))])
    finally:
        i18n.use(before)
