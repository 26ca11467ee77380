"""The table as HTML: bar, board and dock, for whatever is going on at it."""

from typing import TYPE_CHECKING, Any

import htpy as h

from pygame_core.match import Match

from ..ui.i18n import _, language
from ..ui.names import variant_name
from ..ui.widgets import button
from . import controls
from .result import headline, next_label
from .viewer import Dock, GameTable, Viewer

if TYPE_CHECKING:
    from .screen import Table


def told(game: GameTable, viewer: Viewer[Any], events: tuple[Any, ...]) -> str:
    return " ".join(filter(None, (game.tell(viewer, event) for event in events)))


def table_html(table: "Table", viewer: Viewer[Any]) -> h.Node:
    flow, match = table.flow, table.flow.match
    # Only how the last move ended: its scene has told the rest, and the history keeps it.
    latest = viewer.view.events[-1:]
    news = table.refusal or ("" if flow.scene else told(table.game, viewer, latest))
    rolled = not viewer.pick and "roll" in map(table.game.sound, latest)
    kind = f"table {match.game}"
    return h.div("#table", class_=kind, data_stage=match.id, data_running=flow.running)[
        controls.bar(
            language(),
            table.title(),
            _subtitle(match),
            table.game.rules_route(viewer.view),
            undo=match.can_undo(),
            hint=bool(viewer.view.moves and viewer.moves)
            if table.game.gives_hints(viewer.view)
            else None,
            zoom=table.zoom if table.game.closer_look else None,
            sound=table.app.store.settings.sound,
        ),
        h.main[
            table.guide is not None and table.guide.html(),
            h.div("#felt.felt")[
                table.game.board(viewer._replace(moves=()) if table.zoom else viewer)
            ],
            controls.dock_html(viewer, dock_of(table, viewer), news, bool(table.refusal), rolled),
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


def dock_of(table: "Table", viewer: Viewer[Any]) -> Dock:
    """The game's own dock, unless the table has something else to ask."""
    flow, main = table.flow, controls.main_button
    if table.zoom:
        return Dock(None, _("Tap the card to enlarge."), None, button(_("Cancel"), "zoom"))
    if flow.match.over and not flow.scene:
        again = main(next_label(flow.match), "rematch", icon="repeat")
        shown = button(_("Result"), "open", "result", icon="trophy")
        return Dock(
            None, headline(flow.match, viewer), None, table.result_is_out and [shown, again]
        )
    dock = table.game.dock(viewer)
    if flow.scene:
        return dock._replace(actions=main(_("Next"), "close"))
    if flow.wants_dice:
        return controls.real_dice(dock, table.entered, table.game.dice)
    if table.held_up:
        return dock._replace(actions=main(_("Next"), "next"))
    if flow.plays_itself:
        fast = table.app.store.settings.pace == "fast"
        return dock._replace(actions=controls.hurry_buttons(fast))
    if table.secrets.looking:
        return dock._replace(actions=[button(_("Hide"), "hide", icon="eye-off"), dock.actions])
    if table.secrets.kept:
        look = button if viewer.moves else main
        return dock._replace(
            prompt=dock.prompt if viewer.moves else _("Look at your cards to decide."),
            actions=[look(_("My cards"), "open", "handover", icon="eye"), dock.actions],
        )
    return dock
