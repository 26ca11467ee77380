"""One question for each thing that a column leaves open. It stays in view once answered."""

import htpy as h

from pygame_core.decks.quantities import quantity
from pygame_core.decks.reading.drafting import Question, Reading

from ....ui.i18n import _, ngettext
from ....ui.widgets import button
from .controls import column_name, select, written

_AT_ONCE = 6


def questions(reading: Reading) -> h.Node:
    """Of many, the first few that are open."""
    asked = reading.questions if len(reading.questions) <= _AT_ONCE else reading.open_questions
    more = len(asked) - _AT_ONCE
    follow = ngettext("{count} more question follows.", "{count} more questions follow.", more)
    return [
        _what_is_missing(reading),
        [_question(reading, question) for question in asked[:_AT_ONCE]],
        h.p(".muted")[follow.format(count=more)] if more > 0 else None,
    ]


def _what_is_missing(reading: Reading) -> h.Node:
    ask: h.Node = None
    if not reading.draft.cards:
        text = _("No cards were found. Tick their rows below, or change how the file is read.")
    elif not reading.draft.values:
        text = _("No numbers were found. Tap the top of a column to make it a value.")
    elif "name" not in reading.roles.values():
        text = _("The cards have no names yet.")
        options = {
            str(column.number): f"{column_name(reading, column)}: {column.sample[0][:30]} …"
            for column in reading.layout.columns
            if column.sample
        }
        later = {"": _("None, I will type them")}
        ask = select(_("Which column has their names?"), "names", "", later | options, "")
    else:
        return None
    return h.section(".panel.import-question.open")[h.p[h.b[text]], ask]


def _question(reading: Reading, question: Question) -> h.Node:
    column, doubt = question
    key = f"{doubt.kind}-{column.number}"
    words = {"column": column_name(reading, column), "text": column.cells[doubt.at]}
    kind = {"panel": True, "import-question": True, "open": not doubt.answer}
    if doubt.kind == "role":
        text = _(
            "{column}: the formulas have never been calculated. Open the file in a spreadsheet "
            "program, save it there, and choose it again."
        )
        return h.section(id=key, class_=kind)[
            h.p[h.b[text.format(**words)]],
            h.div[button(_("Do without this column"), "ignore", column.number)],
        ]
    text = {
        "decimal": _("{column}: what does “{text}” mean?"),
        "figure": _("{column}: which figure of “{text}” counts?"),
        "bare": _("{column}: what is “{text}” without a unit?"),
    }[doubt.kind]
    radio = {"type": "radio", "name": f"ask-{key}", "data-input": "question", "data-arg": key}
    return h.section(id=key, class_=kind)[
        h.fieldset[
            h.legend[text.format(**words)],
            h.div(".import-answers")[
                (
                    h.label[
                        h.input(radio, value=answer, checked=answer == doubt.answer),
                        h.span[_meaning(cell) if doubt.kind == "decimal" else h.b[cell]],
                    ]
                    for answer, cell in doubt.options.items()
                )
            ],
            h.small[_("This goes for the whole column.")],
        ]
    ]


def _meaning(cell: str) -> h.Node:
    """With words, since "1,200" would be just as unclear as the cell."""
    found = quantity(cell)
    number = found.number if found else 0
    about = _("a decimal, about {number}") if found and found.doubt else _("a whole number")
    return [h.b[written(number)], " ", h.small[about.format(number=round(number))]]
