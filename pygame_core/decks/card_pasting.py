"""A printed card's text, pasted into a draft. A figure whose value is uncertain is left out."""

from pygame_core.decks import entering, units
from pygame_core.decks.card_text import is_label, quantities_in, read_card, value_named
from pygame_core.decks.draft import Draft, DraftValue
from pygame_core.decks.headings import read_heading
from pygame_core.decks.icons import icon_for_name
from pygame_core.decks.parts import CODES
from pygame_core.decks.quantities import says_nothing

MAX_CHARACTERS = 3000
MAX_VALUES = 12


def is_card(text: str, draft: Draft) -> bool:
    """Whether this is the text of a card, and neither one cell nor a block from a spreadsheet."""
    if len(text) > MAX_CHARACTERS:
        return False
    names = _names(draft)
    found = read_card(text, names)
    labelled = sum(is_label(label, names) for label, _ in found.figures)
    return labelled >= 3 or (len(found.figures) >= 3 and bool(found.name) and "\t" not in text)


def paste_card(draft: Draft, place: int, text: str, name_first: bool = False) -> int | None:
    """Fill a card from its text, and return its place: its code's, this, or the next free one.

    None if the text has no figure for it. `name_first`: the name stands above the other line.
    The first card of a draft without values gives it its values. The draft needs its 32 places.
    """
    found = read_card(text[:MAX_CHARACTERS], _names(draft))
    if not _names(draft) and all(card.blank for card in draft.cards):
        _take_values(draft, [label for label, _ in found.figures][:MAX_VALUES])
    placed = _place(found.figures, draft.values)
    if not placed:
        return None
    name, heading = found.name, found.quartet
    if heading and (name_first or name.casefold() in map(str.casefold, draft.quartets)):
        name, heading = heading, name
    wanted = [CODES.index(found.code)] if found.code in CODES else []
    wanted += [*range(place, len(CODES)), *range(place)]
    roomy = (at for at in wanted if _has_room(draft, at, name, heading, at == place))
    place = next(roomy, place)
    card, quartet = draft.cards[place], place // 4
    card.name = name or ("" if card.stand_in else card.name)
    card.stand_in = False
    draft.quartets[quartet] = draft.quartets[quartet] or heading
    texts = (placed.get(index, "") for index in range(len(draft.values)))
    card.cells = [None if says_nothing(text) else text for text in texts]
    entering.adopt_units(draft)
    return place


def name_lines(draft: Draft, text: str) -> list[str]:
    """The lines that may be the card's name, from the top: none, one or two."""
    found = read_card(text[:MAX_CHARACTERS], _names(draft))
    return list(filter(None, (found.quartet, found.name)))


def rename(draft: Draft, place: int, name: str) -> None:
    """Give a card this name. If that was its quartet's heading, the two change places."""
    card = draft.cards[place]
    if draft.quartets[place // 4] == name:
        draft.quartets[place // 4] = card.name
    card.name = name


def _names(draft: Draft) -> list[str]:
    return [value.name for value in draft.values if value.name]


def _has_room(draft: Draft, place: int, name: str, heading: str, shown: bool) -> bool:
    card = draft.cards[place]
    free = card.blank or card.stand_in
    # With another heading, the "name" may be a line that many cards have.
    again = card.name == name and heading in ("", draft.quartets[place // 4])
    return free or again or (shown and not draft.is_complete(card))


def _take_values(draft: Draft, labels: list[str]) -> None:
    if len(labels) >= 3:
        headings = map(read_heading, labels)
        draft.values = [DraftValue(h.name, h.unit, h.lower_wins) for h in headings]
        draft.values += [DraftValue() for _ in range(4 - len(labels))]
        for card in draft.cards:
            card.cells = [""] * len(draft.values)


def _place(found: list[tuple[str, str]], values: list[DraftValue]) -> dict[int, str]:
    """Figures by value: by their labels, else by their order, else by their units."""
    names = [value.name for value in values]
    meant = [value_named(label, names) if label else None for label, _ in found]
    placed = {}
    for index, (label, figure) in zip(meant, found, strict=True):
        if index is not None and meant.count(index) == 1:
            unit = read_heading(label).unit
            # The label's unit counts where it is another: "Gewicht (t) 1,2" in a deck of kg.
            other = (
                unit and values[index].unit and units.is_known(unit) and unit != values[index].unit
            )
            bare = all(not one.unit for one in quantities_in(figure)) and not says_nothing(figure)
            placed[index] = f"{figure} {unit}" if other and bare else figure
    if len(found) == len(values) and all(
        index == at if index is not None else _may_be(label, figure, values[at])
        for at, (index, (label, figure)) in enumerate(zip(meant, found, strict=True))
    ):
        return {at: figure for at, (_, figure) in enumerate(found)} | placed
    rest = [figure for label, figure in found if not label]
    for figure in rest:
        homes = [at for at, value in enumerate(values) if _fits(figure, value)]
        if len(homes) == 1 and sum(bool(_fits(other, values[homes[0]])) for other in rest) == 1:
            placed.setdefault(homes[0], figure)
    return placed


def _may_be(label: str, figure: str, value: DraftValue) -> bool:
    """Whether a figure in this value's place, under another label or none, can be the value's."""
    if label:
        return icon_for_name(label) == icon_for_name(value.name) and bool(_fits(figure, value))
    return _fits(figure, value) is not False


def _fits(figure: str, value: DraftValue) -> bool | None:
    """Whether a figure's unit is the value's; None if either has none."""
    named = [one.unit for one in quantities_in(figure) if one.unit]
    if not named or not value.unit:
        return None
    return any(units.factor(unit, value.unit) for unit in named)
