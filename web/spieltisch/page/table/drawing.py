"""The table as HTML: bar, board and dock, for whatever is going on at it."""

from typing import TYPE_CHECKING, Any

import htpy as h

from pygame_core.match import Match

from ..i18n import _, language
from ..names import variant_name
from ..widgets import button
from . import furniture
from .result import headline, next_label
from .sight import Dock, GameTable, Sight

if TYPE_CHECKING:
    from .screen import Table


def told(game: GameTable, sight: Sight[Any], events: tuple[Any, ...]) -> str:
    return " ".join(filter(None, (game.tell(sight, event) for event in events)))


def table_html(table: "Table", sight: Sight[Any]) -> h.Node:
    flow, match = table.flow, table.flow.match
    # Only how the last move ended: its scene has told the rest, and the history keeps it.
    latest = sight.view.events[-1:]
    news = table.refusal or ("" if flow.scene else told(table.game, sight, latest))
    rolled = not sight.pick and "roll" in map(table.game.sound, latest)
    kind = f"table {match.game}"
    return h.div("#table", class_=kind, data_stage=match.id, data_running=flow.running)[
        furniture.bar(
            language(),
            table.title(),
            _subtitle(match),
            table.game.rules_route(sight.view),
            undo=match.can_undo(),
            hint=bool(sight.view.moves and sight.moves)
            if table.game.gives_hints(sight.view)
            else None,
            zoom=table.zoom if table.game.closer_look else None,
            sound=table.app.store.settings.sound,
        ),
        h.main[
            table.guide is not None and table.guide.html(),
            h.div("#felt.felt")[
                table.game.board(sight._replace(moves=()) if table.zoom else sight)
            ],
            furniture.dock_html(sight, dock_of(table, sight), news, bool(table.refusal), rolled),
        ],
    ]


def _subtitle(match: Match) -> str:
    parts = [variant_name(match.options["variant"])] if "variant" in match.options else []
    if match.series.rounds > 1:
        number, rounds = len(match.series.earlier) + 1, match.series.rounds
        parts.append(_("Round {number} of {rounds}").format(number=number, rounds=rounds))
    if match.customs.practice:
        parts.append(_("Second try"))
    return " · ".join(parts)


def dock_of(table: "Table", sight: Sight[Any]) -> Dock:
    """The game's own dock, unless the table has something else to ask."""
    flow, main = table.flow, furniture.main_button
    if table.zoom:
        return Dock(None, _("Tap the card to enlarge."), None, button(_("Cancel"), "zoom"))
    if flow.match.over and not flow.scene:
        again = main(next_label(flow.match), "rematch", icon="repeat")
        shown = button(_("Result"), "open", "result", icon="trophy")
        return Dock(None, headline(flow.match, sight), None, table.result_is_out and [shown, again])
    dock = table.game.dock(sight)
    if flow.scene:
        return dock._replace(actions=main(_("Next"), "close"))
    if flow.wants_dice:
        return furniture.real_dice(dock, table.entered, table.game.dice)
    if table.held_up:
        return dock._replace(actions=main(_("Next"), "next"))
    if flow.plays_itself:
        fast = table.app.store.settings.pace == "fast"
        return dock._replace(actions=furniture.hurry_buttons(fast))
    if table.secrets.looking:
        return dock._replace(actions=[button(_("Hide"), "hide", icon="eye-off"), dock.actions])
    if table.secrets.kept:
        look = button if sight.moves else main
        return dock._replace(
            prompt=dock.prompt if sight.moves else _("Look at your cards to decide."),
            actions=[look(_("My cards"), "open", "handover", icon="eye"), dock.actions],
        )
    return dock
