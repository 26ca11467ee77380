"""The result of a game, with its reason, and the ranking of a series."""

from typing import Any

import htpy as h

from pygame_core.match import Match
from pygame_core.series import ranking

from ..i18n import _, listed
from ..pieces import mark, pawn
from ..widgets import button, icon, link, sheet
from .sight import GameTable, Sight


def headline(match: Match, sight: Sight[Any]) -> str:
    winners = [sight.name(seat) for seat in match.state.winners()]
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


def result(match: Match, game: GameTable, sight: Sight[Any]) -> h.Node:
    winners = match.state.winners()
    ranked = match.series.rounds > 1 and bool(match.rounds())
    columns = game.tally(sight.view)
    rows = [
        (seat, seat in winners, [figures[seat] for figures in columns.values()])
        for seat in range(len(match.players))
    ]
    rows.sort(key=lambda row: (not row[1], -match.state.scores()[row[0]]))
    title, cheered = headline(match, sight), [sight.colour(seat) for seat in winners]
    if ranked and not match.series_goes_on:
        title, cheered = _series_won(match, sight)
    return sheet(
        title,
        bool(winners)
        and h.div(".podium", aria_hidden="true")[[h.i] * 10, icon("trophy"), map(pawn, cheered)],
        h.p("#verdict")[game.verdict(sight, winners) if winners else _("Nobody has won.")],
        h.div(".tables")[
            _table(sight, _("This game"), list(columns), rows),
            ranked and _series(match, sight),
        ],
        actions=[
            button(next_label(match), "rematch", kind="primary", icon="repeat", data_focus=True),
            bool(winners) and link(_("Review"), f"#/review/{match.id}", icon="chart-line"),
            link(_("Start page"), "#/", icon="house"),
        ],
        kind="result wide" if ranked else "result",
    )


def _series_won(match: Match, sight: Sight[Any]) -> tuple[str, list[int]]:
    """The headline after the last round, and the winners' colours."""
    best = [each.colour for each in ranking(match.rounds(), len(match.players)) if each.place == 1]
    names = [sight.name(seat) for seat, player in enumerate(match.players) if player.colour in best]
    return _("The series goes to {names}").format(names=listed(names)), best


def _series(match: Match, sight: Sight[Any]) -> h.Node:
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
    return _table(sight, caption, [_("Rank"), _("Wins"), _("Points")], rows)


def _table(
    sight: Sight[Any], caption: str, heads: list[str], rows: list[tuple[int, bool, list[int]]]
) -> h.Node:
    return h.table(".figures")[
        h.caption[caption],
        h.thead[h.tr[h.th(".left")[_("Name")], (h.th[head] for head in heads)]],
        h.tbody[
            (
                h.tr(class_={"won": won})[
                    h.th(scope="row")[mark(sight.colour(seat)), " ", sight.name(seat)],
                    (h.td[figure] for figure in figures),
                ]
                for seat, won, figures in rows
            )
        ],
    ]
