"""A host like GitHub Pages that a test can stop, start again, redeploy and make unreliable."""

import threading
from pathlib import Path

from spieltisch.site.server import SiteHandler, SiteServer

SUB_PATH = "/family/spieltisch/"
TEN_MINUTES = 600


class Host:
    """Serves `folder` under a sub-path, behind a ten-minute HTTP cache."""

    def __init__(self, folder: Path, max_age: int = TEN_MINUTES) -> None:
        self.folder, self.max_age = folder, max_age
        self.sent: list[tuple[str, int]] = []  # the path and bytes of each body, in order
        self.cut: str | None = None  # paths with this in them break off half way
        self.held: str | None = None  # these stall half way, until `release`
        self._released = threading.Event()
        self._server: SiteServer | None = None
        self._port = 0
        self.start()

    @property
    def url(self) -> str:
        return f"http://localhost:{self._port}{SUB_PATH}"

    def start(self) -> None:
        """Serve, at the same address as before."""
        host = self

        class Handler(SiteHandler):
            def send_body(self, content: bytes) -> None:
                path, half = self.path.removeprefix(SUB_PATH), len(content) // 2
                host.sent.append((path, len(content)))
                self.wfile.write(content[:half])
                if host.held and host.held in path:
                    host._released.wait()
                if not (host.cut and host.cut in path):
                    self.wfile.write(content[half:])

        self._server = SiteServer(
            self.folder, port=self._port, base=SUB_PATH, max_age=self.max_age, handler=Handler
        )
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        """From now on, every connection is refused."""
        self.release()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def deploy(self, folder: Path) -> None:
        """Serve another build in place of this one."""
        self.folder = folder
        if self._server:
            self._server.folder = folder

    def release(self) -> None:
        self._released.set()
