"""Takes the place of Pyodide's package installer, which imports zipfile, shutil and tempfile.

The site installs no packages, and this is all that Pyodide's start asks for.
"""

from pathlib import PurePosixPath
from site import getsitepackages

SITE_PACKAGES = PurePosixPath(getsitepackages()[0])
DSO_DIR = PurePosixPath("/usr/lib")


def init_loaded_packages() -> None:
    """There are none to register."""
