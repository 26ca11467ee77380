"""The home screen as the build paints it, before Python is up in the browser."""

import htpy as h

from .screens.home import home
from .ui import i18n
from .ui.widgets import frame


def home_html(language: str) -> str:
    with i18n.using(language):
        return str(h.fragment[frame(home(running=[]))])
