"""The photos of own decks: taking them in, and letting go of those that nothing shows."""

from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, cast

from pygame_core.decks import DeckError, limits

from ..host import Photos, StorageError, Upload

if TYPE_CHECKING:
    from ..app import App


class Album(Photos, Protocol):
    """What `browser.photos` can do beyond showing a card."""

    def show(self, data: bytes) -> str: ...
    async def shrink(self, data: bytes) -> bytes: ...
    async def stored(self) -> list[str]: ...
    async def delete(self, picture: str) -> None: ...


def album(app: "App") -> Album:
    return cast(Album, app.host.photos)


async def content(upload: Upload, limit: int, what: str) -> bytes:
    """A picked file's bytes, unless it is over the limit."""
    limits.check_size(upload.size, limit, what)
    try:
        return await upload.read()
    except Exception as error:  # the browser's own, for a folder or a file that has gone
        raise DeckError("unreadable", "The file could not be opened.") from error


async def take_photo(app: "App", upload: Upload) -> str:
    """Store a picked picture, upright and small, and return its name."""
    original = await content(upload, limits.PHOTO_BYTES, "photo")
    return await album(app).put(await album(app).shrink(original))


async def tidy_up(app: "App") -> None:
    """Delete the photos that no deck, no saved game and no draft has."""
    photos = album(app)
    with suppress(StorageError):
        app.host.storage.keys()  # while the saves cannot be read, every photo would look unused
        for picture in set(await photos.stored()) - app.store.photos_in_use():
            await photos.delete(picture)
