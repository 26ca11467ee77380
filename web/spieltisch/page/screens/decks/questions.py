"""Asking for just what a draft lacks. The questions stay put until the player goes on."""

from collections.abc import Iterator

import htpy as h

from pygame_core.decks import CODES, DeckError
from pygame_core.decks.quantities import quantity

from ...ui.i18n import _
from ...ui.widgets import button
from .fields import Fields, written
from .reasons import explain

# Until these are answered the draft is not 32 cards with up to five values, so it has no grid.
_ONE_AT_A_TIME = ("too-many-values", "too-many-cards")
_CODES = ("code-twice", "bad-code")
_AT_ONCE = 12
_LEAVE_OUT = "-"


def has_shape(problems: list[DeckError]) -> bool:
    return not any(problem.reason in _ONE_AT_A_TIME + _CODES for problem in problems)


class Questions:
    """Typed answers go straight into the draft; choices wait in `picked` and `answers`."""

    def __init__(self, fields: Fields, problems: list[DeckError]) -> None:
        self.fields, self.draft = fields, fields.draft
        self.has_shape = has_shape(problems)
        if problems[0].reason in _ONE_AT_A_TIME:
            problems = problems[:1]
        elif not self.has_shape:
            problems = [problem for problem in problems if problem.reason in _CODES]
        self.problems, self.more = problems[:_AT_ONCE], len(problems) > _AT_ONCE
        self.answers: dict[str, str] = {}
        self.picked: set[int] = set()
        if problems[0].reason == "too-many-cards":
            self.picked = set(problems[0].details["quartets"][:8])

    @property
    def keys(self) -> list[str]:
        """The fields, in the order in which Enter visits them."""
        return [key for problem in self.problems for key in self._keys(problem)]

    @property
    def ready(self) -> bool:
        if self.problems[0].reason in (*_CODES, "ambiguous-number"):
            return bool(self.answers)
        counts = {"too-many-values": (4, 5), "too-many-cards": (8,)}
        return len(self.picked) in counts.get(self.problems[0].reason, (0,))

    def answer(self, key: str, answer: str) -> None:
        self.answers[key] = answer
        if key.startswith("mark-"):  # whoever wrote one column so has likely written all so
            for problem in self.problems:
                if problem.reason == "ambiguous-number":
                    self.answers.setdefault(f"mark-{problem.details['value']}", answer)

    def apply(self) -> None:
        """Carry out the choices."""
        if self.problems[0].reason == "too-many-values":
            self.draft.keep_values(sorted(self.picked))
        elif self.problems[0].reason == "too-many-cards":
            self.draft.keep_quartets(self.picked)
        for key, answer in self.answers.items():
            kind, index = key.split("-")
            if kind == "mark":
                self.draft.read_numbers(int(index), decimal=answer == "decimals")
            else:
                self.draft.cards[int(index)].code = answer
        left_out = {int(key.split("-")[1]) for key, a in self.answers.items() if a == _LEAVE_OUT}
        self.draft.cards = [card for at, card in enumerate(self.draft.cards) if at not in left_out]

    def render(self) -> h.Node:
        return [
            h.p[_("Before “{name}” can be played:").format(name=self.draft.name or _("New deck"))],
            [
                h.section(".panel.stack.deck-question")[h.h2[explain(problem)], self._ask(problem)]
                for problem in self.problems
            ],
            h.p(".muted")[_("More questions follow after these.")] if self.more else None,
            h.div(".row")[
                button(_("Go on"), "check", kind="primary", disabled=not self.ready),
                button(_("Show all cards"), "grid", icon="layers") if self.has_shape else None,
            ],
        ]

    def _ask(self, problem: DeckError) -> h.Node:
        details = problem.details
        match problem.reason:
            case "too-many-values":
                return self._pick(_("Choose four or five to play with"), self._values())
            case "too-many-cards":
                return self._pick(_("Choose eight quartets"), self._quartets(details["quartets"]))
            case "code-twice" | "bad-code":
                return [self._code(card) for card in details.get("cards") or [details["card"]]]
            case "ambiguous-number":
                return self._mark(details["value"], details["text"])
            case "cards-missing":
                return h.div(".deck-forms")[map(self.fields.card, self._missing(problem))]
            case "number-missing" | "not-a-number" | "other-unit":
                name = self.draft.cards[details["card"]].name
                return [h.p(".muted")[name], self.fields.number(details["card"], details["value"])]
        removable = "value" in details and len(self.draft.values) == 5
        return [
            (
                h.label(".deck-field")[h.span[_("Name")], self.fields.field(key)]
                for key in self._keys(problem)
            ),
            h.div[button(_("Play without this value"), "remove_value", details["value"])]
            if removable
            else None,
        ]

    def _keys(self, problem: DeckError) -> list[str]:
        details = problem.details
        match problem.reason:
            case "deck-unnamed":
                return ["title"]
            case "value-unnamed":
                return [f"value-{details['value']}"]
            case "card-unnamed" | "text-too-long" if "card" in details:
                return [f"name-{details['card']}"]
            case "number-missing" | "not-a-number" | "other-unit":
                return [f"cell-{details['card']}-{details['value']}"]
            case "cards-missing":
                return [
                    key for card in self._missing(problem) for key in self.fields.card_keys(card)
                ]
        return []

    @staticmethod
    def _missing(problem: DeckError) -> list[int]:
        """The next four; for more, the grid is the better place."""
        return [CODES.index(code) for code in problem.details["codes"][:4]]

    def _values(self) -> Iterator[tuple[int, str, str]]:
        cards = [card for card in self.draft.cards if not card.blank][:3]
        for index, value in enumerate(self.draft.values):
            cells = (card.cells[index] for card in cards)
            texts = (cell if isinstance(cell, str) else written(cell) for cell in cells)
            name = value.name or _("Value {number}").format(number=index + 1)
            yield index, name, " · ".join(f"{text} {value.unit}".strip() for text in texts) + " …"

    def _quartets(self, numbers: list[int]) -> Iterator[tuple[int, str, str]]:
        names: dict[int | None, list[str]] = {}
        for card in self.draft.cards:
            names.setdefault(card.quartet, []).append(card.name)
        for number in numbers:
            name = self.draft.quartet_name(number) or _("Quartet {number}").format(number=number)
            yield number, name, " · ".join(filter(None, names[number]))

    def _pick(self, legend: str, options: Iterator[tuple[int, str, str]]) -> h.Node:
        return h.fieldset[
            h.legend[legend, " ", _("({count} chosen)").format(count=len(self.picked))],
            h.div(".deck-picks")[
                (
                    h.label[
                        h.input(
                            type="checkbox",
                            checked=key in self.picked,
                            data_input="pick",
                            data_arg=key,
                        ),
                        h.span[h.b[name], h.small[about]],
                    ]
                    for key, name, about in options
                )
            ],
        ]

    def _code(self, index: int) -> h.Node:
        card = self.draft.cards[index]
        taken = {other.code for other in self.draft.cards if not other.blank}
        options = {card.code: card.code or "?"} | {c: c for c in CODES if c not in taken}
        options[_LEAVE_OUT] = _("Leave this card out")
        chosen = self.answers.get(f"code-{index}", card.code)
        label = _("{name} (row {row})") if card.row else "{name}"
        return h.label(".deck-code")[
            h.span[label.format(name=card.name or "?", row=card.row)],
            h.select(data_input="answer", data_arg=f"code-{index}")[
                (
                    h.option(value=code, selected=code == chosen)[text]
                    for code, text in options.items()
                )
            ],
        ]

    def _mark(self, value: int, text: str) -> h.Node:
        found = quantity(text)
        number = found.number if found else 0
        options = {
            "thousands": _("{number} (thousands)").format(number=written(1000 * number)),
            "decimals": _("{number} (decimals)").format(number=written(number)),
        }
        key = f"mark-{value}"
        radio = {"type": "radio", "name": key, "data-input": "answer", "data-arg": key}
        return h.fieldset[
            h.legend[_("What is meant in this column?")],
            h.div(".deck-picks")[
                (
                    h.label[h.input(radio, value=way, checked=self.answers.get(key) == way), text]
                    for way, text in options.items()
                )
            ],
        ]
