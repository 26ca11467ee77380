"""The editor's main view: the values, one quartet at a time, and what is still missing."""

import htpy as h

from pygame_core.decks import DeckError
from pygame_core.decks.draft import Draft

from ...ui.i18n import _, ngettext
from ...ui.widgets import button, choice, icon, icon_button, tap
from .fields import Fields
from .reasons import explain

_LISTED = 4


def keys(fields: Fields) -> list[str]:
    """Every field, in the order in which Enter visits them."""
    order = _about_keys(fields)
    for card in range(32):
        order += [f"quartet-{card // 4 + 1}"] * (card % 4 == 0) + fields.card_keys(card)
    return order


def grid(fields: Fields, quartet: int, problems: list[DeckError]) -> h.Node:
    texts = [fields.text(key) for key in _about_keys(fields)]
    about = fields.reuse("about", texts, lambda: _about(fields))
    return [about, _cards(fields, quartet), _status(fields.draft, problems)]


def _about_keys(fields: Fields) -> list[str]:
    indexes = range(len(fields.draft.values))
    return ["title", *(f"{kind}-{index}" for index in indexes for kind in ("value", "unit"))]


def _about(fields: Fields) -> h.Node:
    count = len(fields.draft.values)
    return h.section("#deck-about.panel.stack")[
        h.label(".deck-field")[h.span[_("Name of the deck")], fields.field("title")],
        h.h2[_("What is on every card?")],
        h.ol(".deck-values")[(_value(fields, index) for index in range(count))],
        h.div[button(_("Add a value"), "add_value", icon="plus")] if count < 5 else None,
    ]


def _value(fields: Fields, index: int) -> h.Node:
    label = _("Value {number}").format(number=index + 1)
    directions = {"higher": _("↑ more wins"), "lower": _("↓ less wins")}
    chosen = "lower" if fields.draft.values[index].lower_wins else "higher"
    example = _("e.g. Power") if index == 0 else label
    remove = _("Remove value {number}").format(number=index + 1)
    return h.li[
        h.i(aria_hidden="true")[index + 1],
        fields.field(f"value-{index}", aria_label=label, placeholder=example),
        fields.field(
            f"unit-{index}",
            aria_label=_("Unit of value {number}").format(number=index + 1),
            placeholder=_("Unit"),
            autocapitalize="off",
        ),
        choice(label, "direction", directions, chosen, str(index)),
        icon_button(
            "trash-2", remove, "remove_value", index, disabled=len(fields.draft.values) < 5
        ),
    ]


def _cards(fields: Fields, quartet: int) -> h.Node:
    first = 4 * quartet - 4
    done = [card.complete for card in fields.draft.cards]
    return h.section("#deck-quartet.panel.stack")[
        h.h2[_("The cards")],
        h.div(".deck-tabs")[
            fields.reuse(
                "tabs", (done, quartet), lambda: [_tab(done, n, quartet) for n in range(1, 9)]
            )
        ],
        h.label(".deck-field")[
            h.span[_("Name of quartet {number} (optional)").format(number=quartet)],
            fields.field(f"quartet-{quartet}"),
        ],
        h.div(".deck-forms")[map(fields.card, range(first, first + 4))],
        h.div(".deck-onward")[
            h.small[_("Enter moves on. You can paste a whole block from a spreadsheet.")],
            button(_("Next quartet"), "onward", icon="chevron-right") if quartet < 8 else None,
        ],
    ]


def _tab(cards_done: list[bool], number: int, shown: int) -> h.Node:
    done = cards_done[4 * number - 4 : 4 * number]
    label = _("Quartet {number}: {count} of 4 cards complete").format(
        number=number, count=sum(done)
    )
    return h.button(
        tap("quartet", number),
        type="button",
        class_=f"quartet-{number}",
        aria_label=label,
        aria_current="true" if number == shown else None,
    )[h.b[number], h.span[(h.i(class_={"done": complete}) for complete in done)]]


def _status(draft: Draft, problems: list[DeckError]) -> h.Node:
    done = sum(card.complete for card in draft.cards)
    summary = _("{count} of 32 cards are complete.").format(count=done)
    more = len(problems) - _LISTED
    rest = ngettext("… and {count} more thing.", "… and {count} more things.", more)
    return h.section("#deck-status.panel.stack")[
        h.h2[_("Still missing") if problems else [icon("check"), " ", _("Nothing is missing")]],
        h.progress(max=32, value=done, aria_label=summary),
        h.ul(".deck-missing")[(h.li[explain(problem)] for problem in problems[:_LISTED])]
        if problems
        else None,
        h.p(".muted")[rest.format(count=more)] if more > 0 else None,
        h.div(".deck-onward")[
            h.small[_("Your draft is kept as you type.")],
            button(_("Check and preview"), "check", kind="primary", icon="eye"),
        ],
    ]
