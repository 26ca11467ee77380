"""The illustrated rules: a screen to choose a game, and one for each game."""

import htpy as h

from pygame_core.quadrat.options import VARIANTS

from ..games.quadrat import rules as quadrat_rules
from ..games.quartett import rules as quartett_rules
from ..screen import Context, NotFound, Screen
from ..ui.credits import byline
from ..ui.i18n import _
from ..ui.names import GAME_NAMES, variant_name
from ..ui.rule_steps import Step, about_rulings, figure_of, words_of
from ..ui.widgets import button, icon, link, page


class Choose(Screen):
    def title(self) -> str:
        return _("Rules")

    def render(self) -> h.Node:
        return page(self.title(), h.div(".columns")[map(_game, GAME_NAMES)])


def _game(game: str) -> h.Node:
    return h.section(".rule-game", aria_labelledby=f"title-{game}")[
        h.a(href=f"#/rules/{game}")[
            h.img(src=f"pictures/covers/{game}.svg", alt="", width=480, height=300),
            h.div[h.h2(id=f"title-{game}")[GAME_NAMES[game]], h.p(".muted")[byline(game)]],
        ],
        h.div(".row")[
            link(_("Read the rules"), f"#/rules/{game}", kind="primary", icon="book-open"),
            _guided_game(game),
        ],
    ]


def _guided_game(game: str) -> h.Node:
    return link(_("Learn by playing"), f"#/learn/{game}", icon="graduation-cap")


class Rules(Screen):
    def __init__(self, app: Context, game: str, variant: str = "") -> None:
        super().__init__(app)
        self.variants = VARIANTS if game == "quadrat" else ()
        if game not in GAME_NAMES or variant not in ("", *self.variants):
            raise NotFound(game)
        self.game, self.variant = game, variant or VARIANTS[0]

    def title(self) -> str:
        return GAME_NAMES[self.game]

    def render(self) -> h.Node:
        steps = quadrat_rules.steps(self.variant) if self.variants else quartett_rules.steps()
        return page(
            self.title(),
            self._variants(),
            h.ol(".rule-steps")[map(_step, steps)],
            h.p(".rule-note")[icon("scale"), h.span[byline(self.game), ". ", about_rulings()]],
            h.div(".row.rule-onward")[
                _guided_game(self.game),
                link(_("Print the rules"), f"#/print/rules/{self.game}", icon="printer"),
            ],
            back="#/rules",
        )

    def _variants(self) -> h.Node:
        return (
            bool(self.variants)
            and h.nav(".rule-variants", aria_label=_("Variants"))[
                (
                    button(
                        variant_name(key),
                        "variant",
                        key,
                        aria_pressed=str(key == self.variant).lower(),
                    )
                    for key in self.variants
                )
            ]
        )

    def on_variant(self, variant: str) -> None:
        # In place of this screen, so that one Back still leads to the table.
        self.app.go(f"#/rules/{self.game}/{variant}", replace=True)


def _step(step: Step) -> h.Node:
    return h.li[figure_of(step), h.div(".rule-words")[h.h2[step.title], words_of(step)]]
