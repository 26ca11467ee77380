"""The result of a game, with its reason, and the ranking of a series."""

from typing import Any

import htpy as h

from pygame_core.match import Match
from pygame_core.series import ranking

from ..ui.i18n import _, listed
from ..ui.pieces import mark, pawn
from ..ui.widgets import button, icon, link, sheet
from .viewer import GameTable, Viewer


def headline(match: Match, viewer: Viewer[Any]) -> str:
    winners = [viewer.name(seat) for seat in match.state.winners()]
    if not winners:
        return _("The game was ended early")
    if len(match.players) == 1:
        return _("Done!")
    if len(winners) == 1:
        return _("{name} wins!").format(name=winners[0])
    return _("{names} share the win!").format(names=listed(winners))


def next_label(match: Match) -> str:
    if match.series.rounds == 1 or match.ended_early:
        return _("Play again")
    return _("Next round") if match.series_goes_on else _("New series")


def result(match: Match, game: GameTable, viewer: Viewer[Any]) -> h.Node:
    winners = match.state.winners()
    ranked = match.series.rounds > 1 and bool(match.rounds())
    columns = game.tally(viewer.view)
    rows = [
        (seat, seat in winners, [figures[seat] for figures in columns.values()])
        for seat in range(len(match.players))
    ]
    rows.sort(key=lambda row: (not row[1], -match.state.scores()[row[0]]))
    title, cheered = headline(match, viewer), [viewer.colour(seat) for seat in winners]
    if ranked and not match.series_goes_on:
        title, cheered = _series_won(match, viewer)
    return sheet(
        title,
        bool(winners)
        and h.div(".podium", aria_hidden="true")[[h.i] * 10, icon("trophy"), map(pawn, cheered)],
        h.p("#verdict")[game.verdict(viewer, winners) if winners else _("Nobody has won.")],
        h.div(".tables")[
            _table(viewer, _("This game"), list(columns), rows),
            ranked and _series(match, viewer),
        ],
        actions=[
            button(next_label(match), "rematch", kind="primary", icon="repeat", data_focus=True),
            bool(winners) and link(_("Review"), f"#/review/{match.id}", icon="chart-line"),
            link(_("Start page"), "#/", icon="house"),
        ],
        kind="result wide" if ranked else "result",
    )


def _series_won(match: Match, viewer: Viewer[Any]) -> tuple[str, list[int]]:
    """The headline after the last round, and the winners' colours."""
    best = [each.colour for each in ranking(match.rounds(), len(match.players)) if each.place == 1]
    names = [
        viewer.name(seat) for seat, player in enumerate(match.players) if player.colour in best
    ]
    return _("The series goes to {names}").format(names=listed(names)), best


def _series(match: Match, viewer: Viewer[Any]) -> h.Node:
    rounds = match.rounds()
    seats = {player.colour: seat for seat, player in enumerate(match.players)}
    standings = ranking(rounds, len(seats))
    finished = not match.series_goes_on
    caption = _("After round {number} of {rounds}").format(
        number=len(rounds), rounds=match.series.rounds
    )
    rows = [
        (seats[each.colour], finished and each.place == 1, [each.place, each.wins, each.points])
        for each in standings
    ]
    return _table(viewer, caption, [_("Rank"), _("Wins"), _("Points")], rows)


def _table(
    viewer: Viewer[Any], caption: str, heads: list[str], rows: list[tuple[int, bool, list[int]]]
) -> h.Node:
    return h.table(".figures")[
        h.caption[caption],
        h.thead[h.tr[h.th(".left")[_("Name")], (h.th[head] for head in heads)]],
        h.tbody[
            (
                h.tr(class_={"won": won})[
                    h.th(scope="row")[mark(viewer.colour(seat)), " ", viewer.name(seat)],
                    (h.td[figure] for figure in figures),
                ]
                for seat, won, figures in rows
            )
        ],
    ]
