"""A game's rules on one page, in the same words as on the screen."""

import htpy as h

from pygame_core.quadrat.options import VARIANTS

from ...games.quadrat import rules as quadrat_rules
from ...games.quartett import rules as quartett_rules
from ...ui.credits import byline
from ...ui.i18n import _
from ...ui.names import GAME_NAMES, variant_name
from ...ui.rule_steps import Step, about_rulings, figure_of, words_of
from .papers import heading


def rule_page(game: str) -> h.Node:
    # Split here, since Safari cannot be relied on to print CSS columns.
    columns = _quadrat() if game == "quadrat" else _quartett()
    return [
        heading(GAME_NAMES[game], byline(game)),
        h.div(class_=f"paper-rules paper-{game}")[(h.div[map(_step, steps)] for steps in columns)],
        h.p(".paper-foot")[about_rulings()],
    ]


def _quartett() -> tuple[list[Step], list[Step]]:
    steps = quartett_rules.steps()
    half = (len(steps) + 1) // 2
    return steps[:half], steps[half:]


def _quadrat() -> tuple[list[Step], list[Step]]:
    """The first variant in full, then what each of the others does differently."""
    first, *others = VARIANTS
    told = quadrat_rules.steps(first)
    return told, [_variant(variant, told) for variant in others]


def _variant(variant: str, told: list[Step]) -> Step:
    new = [step for step in quadrat_rules.steps(variant) if step not in told]
    return Step(
        title=_("Variant: {name}").format(name=variant_name(variant)),
        text=[text for step in new for text in step.text],
        figure=new[0].figure,
        rulings=[ruling for step in new for ruling in step.rulings],
    )


def _step(step: Step) -> h.Node:
    return h.div(".paper-step")[figure_of(step), h.h3[step.title], words_of(step)]
