"""What the store has to tell the player."""

from collections.abc import Callable

from ..i18n import _
from ..notices import Notice
from .shelf import Aside


def saving(works: bool, export: Callable[[], object] | None) -> Notice:
    if works:
        return Notice("saving", lambda: _("Everything is saved again."), "check", brief=True)
    return Notice(
        "saving",
        lambda: _(
            "Not being saved: the browser's storage is full or blocked. "
            "You can play on, but make a backup before you close this page."
        ),
        "triangle-alert",
        label=(lambda: _("Make a backup")) if export else None,
        act=export,
        urgent=True,
    )


def set_aside(aside: Aside) -> Notice:
    def text() -> str:
        if aside.reason == "newer":
            return _(
                "Something was saved by a newer version of Spieltisch. "
                "It is set aside untouched, and will be back after the update."
            )
        return _(
            "Something that was saved is damaged. It is set aside untouched, "
            "under Settings. Everything else works as usual."
        )

    return Notice(f"aside-{aside.reason}", text, "archive")
