"""Who has won how often, and the finished games."""

from collections.abc import Callable
from functools import partial

import htpy as h

from ..games import all_games, game_info
from ..screen import Context, Screen
from ..storage.results import Result
from ..storage.tallies import Record, records
from ..ui.i18n import _, day, listed, ngettext, number, percent
from ..ui.names import player_names
from ..ui.notices import Question
from ..ui.pieces import mark
from ..ui.widgets import button, choice, icon, icon_button, link, page

AT_A_TIME = 10


class RecordsScreen(Screen):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.game = ""
        self.listed = AT_A_TIME
        self._read()

    def _read(self) -> None:
        self.with_moves = {name: place for place, name in enumerate(self.app.store.recent())}
        results = self.app.store.results.all()
        self.results = sorted(results, key=lambda result: -self.with_moves.get(result.id, -1))

    def storage_changed(self, key: str) -> None:
        if ":running:" not in key:
            self._read()

    def title(self) -> str:
        return _("Records")

    def render(self) -> h.Node:
        if not self.results:
            return page(self.title(), _nothing_yet())
        games = {"": _("All games"), **{info.name: info.title for info in all_games()}}
        results = [result for result in self.results if self.game in ("", result.game)]
        profiles = self.app.store.settings.profiles or ()
        return page(
            self.title(),
            h.div(".filter")[choice(_("Show"), "game", games, self.game)],
            h.div(".columns")[_wins(records(results, profiles)), self._finished(results)],
        )

    def _finished(self, results: list[Result]) -> h.Node:
        shown = results[: self.listed]
        return h.section("#finished.panel.stack")[
            h.h2(tabindex=-1)[_("Finished games")],
            h.ul(".entries")[(_entry(result, result.id in self.with_moves) for result in shown)]
            if shown
            else h.p(".muted")[_("None yet.")],
            h.div(".row.fill")[
                len(results) > self.listed and button(_("Show more games"), "more"),
                button(_("Delete all records"), "delete_all", kind="quiet", icon="trash-2"),
            ],
        ]

    def on_game(self, _arg: str, game: str) -> None:
        self.game, self.listed = game, AT_A_TIME

    def on_more(self, _arg: str) -> None:
        self.listed += 2 * AT_A_TIME

    def on_delete(self, game_id: str) -> None:
        text = _("It will no longer count in the records or the dice check.")
        self._ask(_("Delete this game?"), text, partial(self.app.store.delete, game_id))

    def on_delete_all(self, _arg: str) -> None:
        count = len(self.results)
        text = ngettext(
            "{count} finished game goes, with its wins and rolls. Open games stay.",
            "{count} finished games go, with their wins and rolls. Open games stay.",
            count,
        )
        title = _("Delete the records of both games?")
        self._ask(title, text.format(count=number(count)), self.app.store.delete_finished)

    def _ask(self, title: str, text: str, delete: Callable[[], None]) -> None:
        def act() -> None:
            delete()
            self._read()
            self.app.host.focus("#finished h2" if self.results else "h1")

        self.app.ask(Question(title, text, _("Delete"), act))


def _nothing_yet() -> h.Node:
    return h.section(".panel.stack.nothing-yet")[
        icon("trophy"),
        h.h2[_("No game has been finished yet")],
        h.p[_("Play one to the end, and you will see here who has won how often.")],
        link(_("Choose a game"), "#/", kind="primary", icon="play"),
    ]


def _wins(standings: list[Record]) -> h.Node:
    most = max((record.won for record in standings), default=0)
    headings = [_("Won"), _("Played"), _("Win rate")]

    def row(record: Record) -> h.Node:
        leads = record.won == most > 0
        figures = [
            number(record.won),
            number(record.played),
            percent(record.won / record.played) if record.played else "–",
        ]
        alone = ngettext("and {count} game alone", "and {count} games alone", record.alone)
        name = h.span[
            h.bdi[record.name], record.alone > 0 and h.small[alone.format(count=record.alone)]
        ]
        sign = icon("trophy" if leads else "bot" if record.computer else "user")
        return h.tr(class_={"leads": leads})[
            h.th(scope="row")[h.span[sign, name]], (h.td[text] for text in figures)
        ]

    return h.section("#wins.panel.stack")[
        h.h2[_("Who has won how often")],
        h.table(".figures.wins")[
            h.thead[
                h.tr[
                    h.th(".left", scope="col")[_("Name")], (h.th(scope="col")[t] for t in headings)
                ]
            ],
            h.tbody[map(row, standings)],
        ]
        if standings
        else h.p(".muted")[_("Nobody yet.")],
        h.small[_("A shared win counts for all who share it. A game ended early has no winner.")],
    ]


def _entry(result: Result, has_moves: bool) -> h.Node:
    title = game_info(result.game).caption(result.variant)
    names = player_names(result.players)
    # The last one standing can win with fewer points, and then they would only puzzle.
    decisive = all(result.scores[seat] == max(result.scores) for seat in result.winners)
    scores = (
        h.span[mark(player.colour), h.bdi[name], " ", decisive and h.b[number(score)], " "]
        for player, name, score in zip(result.players, names, result.scores, strict=True)
    )
    about = h.span[
        h.strong[_verdict(result, names)],
        h.span(".entry-scores")[scores],
        h.small[f"{title} · {day(result.date)}"],
    ]
    label = _("Delete: {game}").format(game=f"{title}, {day(result.date)}")
    return h.li(id=f"result-{result.id}")[
        h.a(".entry", href=f"#/game/{result.id}")[about, icon("chevron-right")]
        if has_moves
        else h.div(".entry")[about],
        icon_button("trash-2", label, "delete", result.id),
    ]


def _verdict(result: Result, names: list[str]) -> str:
    if not result.winners:
        return _("Ended early")
    if len(names) == 1:
        return _("{name} played alone").format(name=names[0])
    winners = [names[seat] for seat in result.winners]
    text = ngettext("{names} has won", "{names} have won", len(winners))
    return text.format(names=listed(winners))
