"""Takes the place of Pyodide's package installer, which imports zipfile, shutil and pathlib.

The site installs no packages, and this is all that Pyodide's start asks for.
"""

from site import getsitepackages


class _Folder:
    """Pyodide calls `__str__` from JavaScript, which a plain string would not survive."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __str__(self) -> str:
        return self.path


SITE_PACKAGES = _Folder(getsitepackages()[0])
DSO_DIR = _Folder("/usr/lib")


def init_loaded_packages() -> None:
    """There are none to register."""
