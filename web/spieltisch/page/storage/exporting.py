"""Making a backup."""

from typing import TYPE_CHECKING

from pygame_core import stored
from pygame_core.saves import Save, SaveError, deck_of

from ..ui.host import Host
from ..ui.i18n import _
from ..ui.notices import Notice
from .backup import Backup, check_size
from .store import Store, photos_in

if TYPE_CHECKING:
    from ..screen import Context


async def gather(store: Store, host: Host) -> Backup:
    """All that can be read, including what waits in memory."""
    games, frozen_decks = [], {}
    for game_id in dict.fromkeys([*store.recent(), *(game.id for game in store.running())]):
        # Replayed, since one damaged game would have the whole backup refused.
        if match := store.load(game_id):
            games.append(Save.of(match))
            if deck := deck_of(match):
                frozen_decks[deck.content_hash] = deck
        await host.sleep(0)
    decks, draft = store.decks(), store.read_draft()
    wanted = photos_in(stored.dump(draft))
    wanted.update(*(deck.photos for deck in (*decks.values(), *frozen_decks.values())))
    photos = {name: data for name in sorted(wanted) if (data := await host.photos.get(name))}
    results = tuple(store.results.all())
    return Backup(
        host.now(), store.settings, tuple(games), results, decks, frozen_decks, draft, photos
    )


async def share_backup(app: "Context") -> None:
    backup = await gather(app.store, app.host)
    data = backup.to_bytes()
    try:
        check_size(len(data))
    except SaveError:
        app.notify(Notice("backup-size", _too_large, "triangle-alert", urgent=True))

    file = app.host.download(f"spieltisch-{backup.date[:10]}.json", "application/json")
    file.write(data)
    if file.needs_a_tap():
        ready = Notice("backup", lambda: _("The backup is ready."), "check", urgent=True)
        app.notify(ready._replace(label=lambda: _("Save the file"), act=file.share))
    else:
        await file.share()


def _too_large() -> str:
    return _(
        "This backup is too large to be read in again. "
        "Export some decks with photos on their own, delete them here, and make another."
    )
