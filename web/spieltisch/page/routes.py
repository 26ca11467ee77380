"""Which address shows which screen. A screen's module is imported when it is first opened."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from .screen import NotFound, Screen

if TYPE_CHECKING:
    from .app import App

HOME = "#/"

# A star stands for one part of the path, which the screen's constructor gets after the app.
ROUTES = {
    "": "home:Home",
    "new/*": "setup.screen:SetUp",
    "new/*/*": "setup.screen:SetUp",
    "play/*": "setup.shortcuts:PlayNow",
    "learn/*": "setup.shortcuts:Learn",
    "game/*": "table.screen:Table",
    "review/*": "coach.review:open_review",
    "decks": "decks.listing:Decks",
    "decks/view/*": "decks.viewing:DeckView",
    "decks/edit": "decks.editor:Editor",
    "decks/import": "decks.importing:Import",
    "decks/shared/*": "decks.importing:Import",
    "settings": "keeping.settings_screen:SettingsScreen",
    "records": "keeping.records_screen:RecordsScreen",
    "dice": "keeping.dice_screen:DiceScreen",
    "rules": "learning.rules:Choose",
    "rules/*": "learning.rules:Rules",
    "rules/*/*": "learning.rules:Rules",
    "about": "learning.about:About",
    "print": "printing.screens:Printables",
    "print/deck/*": "printing.screens:DeckPreview",
    "print/rules/*": "printing.screens:RulesPreview",
    "print/squares": "printing.screens:SquaresPreview",
    "print/track": "printing.screens:TrackPreview",
}


def open_screen(app: "App", route: str) -> Screen:
    parts = route.removeprefix("#").strip("/").split("/")
    for pattern, home in ROUTES.items():
        wanted = pattern.split("/")
        pairs = list(zip(wanted, parts, strict=False))
        if len(wanted) == len(parts) and all(want in ("*", part) for want, part in pairs):
            module, name = home.split(":")
            make: Callable[..., Screen] = getattr(import_module(f".{module}", __package__), name)
            return make(app, *(part for want, part in pairs if want == "*"))
    raise NotFound(route)
