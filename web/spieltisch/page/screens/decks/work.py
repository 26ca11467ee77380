"""The one deck that is being worked on, and the ways into and out of the editor."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from pygame_core.decks import Deck, DeckError
from pygame_core.decks.draft import Draft
from pygame_core.saves import as_save_error
from pygame_core.stored import damaged

from ...screen import Context
from ...ui.i18n import _
from ...ui.notices import Notice, Question
from .album import tidy_up

LIST = "#/decks"
EDITOR = "#/decks/edit"
IMPORT = "#/decks/import"


@dataclass
class Work:
    """`deck_id` is the own deck that this will replace. `ask` starts with its questions."""

    draft: Draft
    deck_id: str | None = None
    ask: bool = False


# On its way to the editor. Nothing is stored until the player changes something there.
_handed_over: "WeakKeyDictionary[Context, Work]" = WeakKeyDictionary()


def deck_route(name: str) -> str:
    return f"#/decks/view/{name}"


def stored_work(app: Context) -> Work | None:
    work: Work | None = app.store.read_draft(_read_work)
    return work


def _read_work(stored: object) -> Work:
    """What this refuses is set aside, so that the next draft does not overwrite it."""
    if not isinstance(stored, dict):
        raise damaged("draft")
    try:
        draft = Draft.from_json(stored.get("draft"))
    except DeckError as error:
        raise as_save_error(error) from error
    deck_id = stored.get("deck")
    return Work(draft, deck_id if isinstance(deck_id, str) else None)


def store_work(app: Context, work: Work) -> None:
    app.store.write_draft({"deck": work.deck_id, "draft": work.draft.to_json()})


def current_work(app: Context) -> Work:
    return _handed_over.pop(app, None) or stored_work(app) or Work(Draft.empty())


def begin(app: Context, work: Work, *, instead: bool = False) -> None:
    """Open the editor, `instead` of this screen or after it. An unfinished draft is asked about."""

    def open_editor() -> None:
        _handed_over[app] = work
        app.go(EDITOR, replace=instead)

    unfinished = stored_work(app)
    if unfinished is None:
        open_editor()
    elif work.deck_id and unfinished.deck_id == work.deck_id:
        app.go(EDITOR, replace=instead)
    else:
        text = _("You have not finished “{name}”. There is room for one draft at a time.")
        name = draft_name(unfinished.draft)
        app.ask(
            Question(_("Replace the draft?"), text.format(name=name), _("Replace"), open_editor)
        )


def draft_name(draft: Draft) -> str:
    return draft.name or _("New deck")


def keep(app: Context, deck: Deck, deck_id: str | None = None) -> None:
    """Store a deck as the player's own, once, and show it."""
    deck = replace(deck, key="", wordings=())
    twins = (other_id for other_id, other in app.store.decks().items() if other == deck)
    deck_id = app.store.save_deck(deck, deck_id or next(twins, None))
    ready = Notice("deck", lambda: _("“{name}” is ready.").format(name=deck.name), brief=True)
    app.notify(ready._replace(icon="check"))
    app.go(deck_route(deck_id), replace=True)


def drop_draft(app: Context) -> None:
    app.store.write_draft(None)
    app.spawn(tidy_up(app), lasting=True)
