"""The editor's input fields. A field's key is also its id and its `data-arg`.

title             the deck's name           name-3      the name of card 3
value-0, unit-0   a value's name and unit   cell-3-0    its number for value 0
quartet-1         a quartet's name
"""

from collections.abc import Callable

import htpy as h
from markupsafe import Markup

from pygame_core.decks import Card
from pygame_core.decks.deck import MAX_TEXT, tidy
from pygame_core.decks.display import plain
from pygame_core.decks.draft import Draft
from pygame_core.decks.quantities import quantity, read_cell

from ...ui.cards import picture
from ...ui.host import Photos
from ...ui.i18n import _, language
from ...ui.widgets import icon, icon_button


def written(number: float | None) -> str:
    """A number as it would be typed."""
    if number is None:
        return "-"
    return plain(number).replace(".", ",") if language() == "de" else plain(number)


class Fields:
    """Shows a draft in fields, and writes what is typed back into it."""

    def __init__(self, draft: Draft, photos: Photos) -> None:
        self.draft, self.photos = draft, photos
        # "16,70" stays on screen as typed, although the draft has only the number.
        self.typed: dict[str, str] = {}
        self._drawn: dict[object, tuple[object, Markup]] = {}

    def reuse(self, part: object, state: object, draw: Callable[[], h.Node]) -> Markup:
        """Every key redraws the page, so a part is drawn anew only when its state has changed."""
        state = (state, language(), repr(self.draft.values))
        if part not in self._drawn or self._drawn[part][0] != state:
            self._drawn[part] = state, Markup(h.fragment[draw()])
        return self._drawn[part][1]

    def text(self, key: str) -> str:
        if key in self.typed:
            return self.typed[key]
        match _parts(key):
            case "value", index:
                return self.draft.values[index].name
            case "unit", index:
                return self.draft.values[index].unit
            case "quartet", number:
                return self.draft.quartets[number - 1]
            case "name", card:
                return self.draft.cards[card].name
            case "cell", card, index:
                cell = self.draft.cards[card].cells[index]
                return cell if isinstance(cell, str) else written(cell)
        return self.draft.name

    def type(self, key: str, typed: str) -> None:
        self.typed[key] = typed
        text = tidy(typed)
        match _parts(key):
            case "value", index:
                self.draft.values[index].name = text
            case "unit", index:
                self.draft.values[index].unit = text
            case "quartet", number:
                self.draft.quartets[number - 1] = text
            case "name", card:
                self.draft.cards[card].name = text
            case "cell", card, index:
                # "16," is on its way to "16,7", and not worth a red frame.
                digits = text[:-1] if text[-1:] in (",", ".") and text[:-1].isdigit() else text
                self.draft.cards[card].cells[index] = read_cell(
                    digits, self.draft.values[index].unit
                )
            case _:
                self.draft.name = text

    def field(self, key: str, **attributes: str | bool | None) -> h.VoidElement:
        return h.input(
            {"data-input": "type", "data-enter": "next", "data-arg": key},
            id=key,
            value=self.text(key),
            maxlength=MAX_TEXT,
            autocomplete="off",
            autocorrect="off",
            spellcheck="false",
            enterkeyhint="next",
            **attributes,
        )

    def number(self, card: int, index: int) -> h.Node:
        value, cell = self.draft.values[index], self.draft.cards[card].cells[index]
        found = quantity(cell) if isinstance(cell, str) else None
        wrong = isinstance(cell, str) and cell != "" and not (found and found.doubt)
        return h.label(".deck-number")[
            h.span[
                value.name or _("Value {number}").format(number=index + 1),
                value.unit and h.small[f" {value.unit}"],
            ],
            self.field(
                f"cell-{card}-{index}",
                inputmode="text" if self._may_be_negative(index) else "decimal",
                data_paste="paste",
                aria_invalid="true" if wrong else None,
            ),
        ]

    def card(self, index: int) -> h.Node:
        """A card to fill in, shaped like the real one."""
        card = self.draft.cards[index]
        texts = list(map(self.text, self.card_keys(index)))
        signed = list(map(self._may_be_negative, range(len(card.cells))))
        state = (repr(card), texts, signed, self.photos.url(card.picture))
        return self.reuse(index, state, lambda: self._card(index))

    def _card(self, index: int) -> h.Node:
        card = self.draft.cards[index]
        label = _("Card {code}").format(code=card.code)
        kind = f"deck-form quartet-{card.code[0]}"
        return h.div(id=f"form-{index}", class_=kind, role="group", aria_label=label)[
            h.div(".deck-form-head")[h.b[card.code], icon("check") if card.complete else None],
            self._picture(index),
            self.field(
                f"name-{index}", aria_label=_("Name"), placeholder=_("Name"), data_paste="paste"
            ),
            (self.number(index, value) for value in range(len(self.draft.values))),
        ]

    def card_keys(self, index: int) -> list[str]:
        return [f"name-{index}", *(f"cell-{index}-{v}" for v in range(len(self.draft.values)))]

    def _picture(self, index: int) -> h.Node:
        card = self.draft.cards[index]
        label = _("Change the picture") if card.picture else _("Add a picture")
        if card.picture:
            shown: h.Node = picture(Card("1A", "?", (), card.picture), self.photos)
        else:
            shown = h.span(".art")[icon("camera"), h.small[label]]
        return h.div(".deck-picture", data_files="photo", data_arg=index)[
            h.label[shown, h.input(type="file", accept="image/*", aria_label=label)],
            card.picture and icon_button("x", _("Remove the picture"), "no_photo", index),
        ]

    def _may_be_negative(self, index: int) -> bool:
        """A phone's numeric keyboard has no minus."""
        cells = (card.cells[index] for card in self.draft.cards)
        below_zero = any(isinstance(cell, int | float) and cell < 0 for cell in cells)
        return below_zero or "°" in self.draft.values[index].unit


def _parts(key: str) -> tuple[str, int] | tuple[str, int, int] | None:
    kind, *numbers = key.split("-")
    if len(numbers) == 2:
        return kind, int(numbers[0]), int(numbers[1])
    return (kind, int(numbers[0])) if numbers else None
