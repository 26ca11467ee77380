"""What the page needs from a browser. `browser/` provides it; the tests have a stand-in."""

from collections.abc import Iterable
from typing import Literal, Protocol

Sound = Literal["roll", "card", "good", "bad", "fight", "win"]


class StorageError(Exception):
    """The storage is full, or the browser forbids it."""


class Storage(Protocol):
    """localStorage. Every method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Upload(Protocol):
    """A file that the player picked or dropped. Look at its size before reading it."""

    name: str
    size: int

    async def read(self) -> bytes: ...


class Photos(Protocol):
    """The pictures of the players' own decks. `browser.photos` explains each method."""

    def url(self, picture: str) -> str | None: ...
    async def load(self, pictures: Iterable[str]) -> None: ...
    async def get(self, picture: str) -> bytes | None: ...
    async def put(self, data: bytes) -> str: ...
    def show(self, data: bytes) -> str: ...
    async def shrink(self, data: bytes) -> bytes: ...
    async def stored(self) -> list[str]: ...
    async def delete(self, picture: str) -> None: ...


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...
    @property
    def photos(self) -> Photos: ...

    def draw(self, html: str, title: str) -> None:
        """Make the page show this HTML."""

    def set_theme(self, language: str, theme: str) -> None:
        """Set the document's language and theme; an empty theme follows the system."""

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""

    def focus(self, selector: str) -> None:
        """Move the focus there after the next drawing."""

    def shield(self, everywhere: bool = False) -> None:
        """For a moment, swallow taps where the last one was, or everywhere."""

    def prepare_sound(self) -> None: ...

    def sound(self, sound: Sound) -> None: ...

    def route(self) -> str:
        """The address's fragment, such as "#/rules"."""

    def go(self, route: str, replace: bool = False) -> None: ...

    def go_back(self) -> bool:
        """Go to the screen before this one; False if this is the first."""

    def languages(self) -> list[str]: ...

    def now(self) -> str:
        """The local time, as "2026-01-31T18:05:00"."""

    def seed(self) -> int:
        """A fresh random number."""

    async def sleep(self, seconds: float) -> None: ...

    async def fetch_bytes(self, path: str) -> bytes: ...

    async def load_library(self, name: str) -> None: ...

    async def share_file(self, name: str, data: bytes, mime: str) -> None:
        """Offer a file through the share sheet, or else as a download."""

    async def copy_text(self, text: str) -> bool:
        """Put text on the clipboard; False if the browser refuses."""

    def address(self) -> str:
        """The site's own URL, without a fragment."""

    def print_page(self) -> None: ...
