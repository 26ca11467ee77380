"""Real dice: the players throw them, and tap in what they show."""

import htpy as h

from ..ui.i18n import _
from ..ui.pieces import dice_label, die
from ..ui.widgets import button, tap, unseen
from .play import Play
from .viewer import Prompt


class RealDice:
    def __init__(self, play: Play) -> None:
        self._play, self._count = play, play.session.game.dice
        self.entered: list[int] = []

    def on_pips(self, pips: str) -> None:
        self.entered = [*self.entered[: len(self.entered) % self._count], int(pips)]

    def on_confirm(self, _arg: str) -> None:
        if self._play.waits_on == "dice" and len(self.entered) == self._count:
            self._play.move(self._play.session.game.thrown(self.entered))

    def prompt(self, seat: int | None) -> Prompt:
        lacking = self._count - len(self.entered)
        tray = h.span(role="status")[
            map(die, self.entered),
            [h.span(".no-die")["?"]] * lacking,
            not lacking and unseen(dice_label(*self.entered)),
        ]
        faces = h.span(".faces")[
            (
                h.button(tap("pips", n), type="button", aria_label=n, data_focus=n == 1)[die(n)]
                for n in range(1, 7)
            )
        ]
        confirm = button(
            _("That’s right"), "confirm", kind="primary", icon="check", disabled=lacking > 0
        )
        return Prompt(seat, _("Throw for real, then tap in the result."), tray, [faces, confirm])
