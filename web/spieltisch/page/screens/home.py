"""The home screen. What a first visit shows is links only, so a tap before Python is up counts."""

from typing import TYPE_CHECKING

import htpy as h

from pygame_core.games import player_counts

from ..games import all_games, game_info
from ..screen import Screen
from ..ui.game_info import GameInfo
from ..ui.i18n import _, day, listed
from ..ui.icons import Icon
from ..ui.names import player_names
from ..ui.notices import Notice, Question
from ..ui.widgets import button, icon, icon_button, link

if TYPE_CHECKING:
    from ..storage.store import Summary


LATEST = 2  # games to carry on with, before "Show all"


class Home(Screen):
    show_all = False

    def shows(self, notice: Notice) -> bool:
        return True

    def title(self) -> str:
        return "Spieltisch"

    def render(self) -> h.Node:
        return home(self.app.store.running(), self.show_all)

    def on_show_all(self, _arg: str) -> None:
        self.show_all = True
        self.app.host.focus(f".running li:nth-child({LATEST + 1}) a")

    def on_delete(self, game_id: str) -> None:
        text = _("It is not finished, and cannot be brought back.")
        self.app.ask(
            Question(
                _("Delete this game?"), text, _("Delete"), lambda: self.app.store.delete(game_id)
            )
        )


def home(running: list["Summary"], show_all: bool = False) -> h.Node:
    shown = running if show_all else running[:LATEST]
    return h.div(".page.home")[
        h.header(".masthead")[
            h.img(src="icons/icon.svg", alt="", width=56, height=56),
            h.div[h.h1(tabindex=-1)["Spieltisch"], h.p[_("Two table games for the whole family")]],
            h.a(".button.round", href="#/settings", aria_label=_("Settings"))[icon("settings")],
        ],
        h.main(".stack")[
            h.div("#games.games")[map(_game, all_games())],
            bool(running)
            and h.section("#running.stack")[
                h.div(".row")[
                    h.h2[_("Carry on playing")],
                    len(shown) < len(running)
                    and button(
                        _("Show all {count}").format(count=len(running)), "show_all", kind="quiet"
                    ),
                ],
                h.ul(".running")[map(_running, shown)],
            ],
            _more(),
        ],
    ]


def _game(info: GameInfo) -> h.Node:
    game, counts = info.name, player_counts(info.name)
    players = "–".join(map(str, sorted({counts[0], counts[-1]})))
    return h.section(".game", aria_labelledby=f"title-{game}")[
        h.a(".cover", href=f"#/new/{game}")[
            h.img(src=info.cover, alt="", width=480, height=300),
            h.span(".badge")[icon("user"), _("{count} players").format(count=players)],
            h.div[h.h2(id=f"title-{game}")[info.title], h.p[info.tagline()]],
        ],
        h.div(".ways")[
            link(_("New game"), f"#/new/{game}", kind="primary", icon="plus"),
            link(_("Play now"), f"#/play/{game}", icon="play"),
            link(_("Learn"), f"#/learn/{game}", icon="graduation-cap"),
        ],
    ]


def _running(saved: "Summary") -> h.Node:
    info = game_info(saved.game)
    title = info.caption(saved.variant)
    return h.li(id=f"saved-{saved.id}")[
        h.a(href=f"#/game/{saved.id}")[
            h.img(src=info.cover, alt=""),
            h.span[
                h.strong[title],
                h.small[listed(player_names(saved.players))],
                h.small[day(saved.date), " · ", saved.date[11:16]],
            ],
        ],
        icon_button("trash-2", _("Delete: {game}").format(game=title), "delete", saved.id),
    ]


def _more() -> h.Node:
    places: list[tuple[str, Icon, str]] = [
        ("rules", "book-open", _("Rules")),
        ("decks", "layers", _("Decks")),
        ("records", "trophy", _("Records")),
        ("dice", "dices", _("Dice check")),
        ("print", "printer", _("Print")),
        ("about", "info", _("About")),
    ]
    return h.nav("#more.more", aria_label=_("More"))[
        (h.a(href=f"#/{route}")[icon(name), label] for route, name, label in places)
    ]
