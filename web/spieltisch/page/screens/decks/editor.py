"""The editor: a draft as a grid of cards, as questions about what it lacks, or as a preview."""

import htpy as h

from pygame_core.decks import Deck, DeckError
from pygame_core.decks.checks import problems

from ...screen import Context, Screen
from ...storage.warnings import why_no_photo
from ...ui.host import StorageError, Upload
from ...ui.i18n import _, ngettext
from ...ui.notices import Notice, Question
from ...ui.seven_days import seven_day_warning
from ...ui.widgets import button, icon_button, page
from . import grid, work
from .album import take_photo
from .fields import Fields
from .gallery import preview
from .questions import Questions, has_shape
from .reasons import explain

# A large table is kept only once it has been cut down, so that it cannot crowd out the saves.
_MOST_CELLS_KEPT = 2000


class Editor(Screen):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.questions: Questions | None = None
        self.finished: Deck | None = None
        self.stored = False
        self._take(work.current_work(app))

    def _take(self, current: work.Work) -> None:
        self.work, self.draft = current, current.draft
        self.draft.make_places()
        self.fields = Fields(self.draft, self.app.host.photos)
        self.questions = self.finished = None
        found = problems(self.draft)
        if found and (current.ask or not has_shape(found)):
            self.questions = Questions(self.fields, found)
        unfinished = (at for at, card in enumerate(self.draft.cards[:32]) if not card.complete)
        self.quartet = next(unfinished, 0) // 4 + 1
        self.stored = work.stored_work(self.app) == work.Work(self.draft, current.deck_id)

    def title(self) -> str:
        if self.finished:
            return _("Preview")
        return _("Nearly there") if self.questions else _("Edit the deck")

    def enter(self) -> None:
        if photos := [c.picture for c in self.draft.cards if c.picture.startswith("photo:")]:
            self.app.spawn(self.app.host.photos.load(photos))

    def storage_changed(self, key: str) -> None:
        newer = work.stored_work(self.app)
        if self.stored and newer and newer.draft != self.draft:
            quartet = self.quartet
            self._take(newer)
            self.quartet = quartet
            self.enter()

    def render(self) -> h.Node:
        tools = None
        if self.finished:
            actions = [
                button(_("Save the deck"), "save", kind="primary", icon="check"),
                button(_("Edit"), "grid", icon="pencil"),
            ]
            content = preview(self.finished, self.app.host.photos, self.draft.left_out, actions)
        elif self.questions:
            content = self.questions.render()
        else:
            content = [
                seven_day_warning(self.app.host),
                grid.grid(self.fields, self.quartet, problems(self.draft)),
            ]
            tools = icon_button("eye", _("Preview"), "check")
        return page(self.title(), content, back=work.LIST, tools=tools)

    # Typing

    def on_type(self, key: str, text: str) -> None:
        self.fields.type(key, text)
        self._changed()

    def on_next(self, key: str) -> None:
        keys = self.questions.keys if self.questions else grid.keys(self.fields)
        if key == keys[-1]:
            self.on_check("")
        else:
            self._focus(keys[keys.index(key) + 1])

    def on_paste(self, key: str, text: str) -> bool:
        from pygame_core.decks import pasting

        if not pasting.is_block(text):
            return False
        _kind, card, *value = key.split("-")
        try:
            count = pasting.paste(
                self.draft, int(card), int(value[0]) if value else pasting.NAME, text
            )
        except DeckError as error:
            self._complain(error)
            return True
        self.fields.typed.clear()
        self._changed()
        done = ngettext("Pasted into {count} card.", "Pasted into {count} cards.", count)
        self.app.notify(Notice("deck", lambda: done.format(count=count), "check", brief=True))
        return True

    def on_quartet(self, number: str) -> None:
        self.quartet = int(number)

    def on_onward(self, _arg: str) -> None:
        self._focus(f"quartet-{min(8, self.quartet + 1)}")

    def _focus(self, key: str) -> None:
        kind, *numbers = key.split("-")
        if kind == "quartet":
            self.quartet = int(numbers[0])
        elif kind in ("name", "cell"):
            self.quartet = int(numbers[0]) // 4 + 1
        self.app.host.focus(f"#{key}")

    # Values and pictures

    def on_direction(self, index: str, direction: str) -> None:
        self.draft.values[int(index)].lower_wins = direction == "lower"
        self._changed()

    def on_add_value(self, _arg: str) -> None:
        if len(self.draft.values) < 5:
            self.draft.add_value()
            self._changed()
            self._focus(f"value-{len(self.draft.values) - 1}")

    def on_remove_value(self, arg: str) -> None:
        index = int(arg)

        def remove() -> None:
            self.draft.keep_values([at for at in range(len(self.draft.values)) if at != index])
            self.fields.typed.clear()
            self._changed()
            if self.questions:
                self._advance()

        if self.questions or all(card.cells[index] == "" for card in self.draft.cards):
            remove()
        else:
            text = _("Its numbers will be removed from all cards.")
            self.app.ask(Question(_("Remove this value?"), text, _("Remove"), remove))

    async def on_photo(self, index: str, uploads: list[Upload]) -> None:
        card = self.draft.cards[int(index)]
        try:
            card.picture = await take_photo(self.app, uploads[0])
        except DeckError as error:
            self._complain(error)
        except StorageError as error:
            full = why_no_photo(error)
            self.app.notify(Notice("deck", lambda: full, "triangle-alert", urgent=True))
        else:
            self._changed()

    def on_no_photo(self, index: str) -> None:
        self.draft.cards[int(index)].picture = ""
        self._changed()

    # Questions, preview and saving

    def on_pick(self, key: str, ticked: str) -> None:
        if self.questions:
            (self.questions.picked.add if ticked else self.questions.picked.discard)(int(key))

    def on_answer(self, key: str, answer: str) -> None:
        if self.questions:
            self.questions.answer(key, answer)

    def on_check(self, _arg: str) -> None:
        if self.questions is None or self.questions.ready:
            self._apply_answers()
            self._advance()

    def on_grid(self, _arg: str) -> None:
        self._apply_answers()
        self.questions = self.finished = None
        self.app.host.focus("h1")

    def on_back(self, fallback: str) -> None:
        asked_from_the_grid = self.questions and self.questions.has_shape and not self.work.ask
        if self.finished or asked_from_the_grid:
            self.on_grid("")
        else:
            self.app.back(fallback)

    def on_save(self, _arg: str) -> None:
        if self.finished:
            work.keep(self.app, self.finished, self.work.deck_id)
            if self.stored:
                work.drop_draft(self.app)

    def _apply_answers(self) -> None:
        if self.questions and (self.questions.answers or self.questions.picked):
            self.questions.apply()
            self.draft.make_places()
            self.fields.typed.clear()
            self._changed()

    def _advance(self) -> None:
        for index in range(len(self.draft.values)):
            self.draft.read_numbers(index)  # "90 PS" may have been typed before its unit was
        found = problems(self.draft)
        self.questions = Questions(self.fields, found) if found else None
        self.finished = None if found else self.draft.deck()
        self.app.host.shield()
        self.app.host.focus("h1")

    def _changed(self) -> None:
        if len(self.draft.cards) * len(self.draft.values) <= _MOST_CELLS_KEPT:
            work.store_work(self.app, self.work)
            self.stored = True

    def _complain(self, error: DeckError) -> None:
        self.app.notify(Notice("deck", lambda: explain(error), "triangle-alert", urgent=True))
