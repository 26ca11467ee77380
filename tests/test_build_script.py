"""A missing or old tool is named plainly, before anything is installed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

BUILD = Path(__file__).parent.parent / "build.py"
ENTRIES = {"build.py": [BUILD], "spieltisch": ["-m", "spieltisch", "build", "--out", "site"]}


def complaint(arguments, folder):
    """What a command says with only this folder on PATH."""
    result = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=os.environ | {"PATH": str(folder), "SPIELTISCH_CACHE": str(folder / "cache")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def program(folder, name, script):
    if os.name != "posix":
        pytest.skip("the stand-in is a shell script")
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@pytest.mark.parametrize("entry", ENTRIES)
def test_no_node(entry, tmp_path):
    said = complaint(ENTRIES[entry], tmp_path)
    assert "Node 20 or later is needed" in said
    assert "none was found" in said


@pytest.mark.parametrize("entry", ENTRIES)
def test_old_node(entry, tmp_path):
    program(tmp_path, "node", "echo v18.19.0")
    assert "needed, and this is v18.19.0" in complaint(ENTRIES[entry], tmp_path)


def test_old_python(tmp_path):
    as_old = "import sys, runpy; sys.version_info = (3, 9); "
    as_old += f"runpy.run_path({str(BUILD)!r}, run_name='__main__')"
    assert "Python 3.11 or later is needed" in complaint(["-c", as_old], tmp_path)


def test_node_without_npm(tmp_path):
    program(tmp_path, "node", "echo v22.1.0")
    assert "npm, which comes with Node" in complaint(ENTRIES["spieltisch"], tmp_path)


def test_a_failed_download_says_why_and_leaves_nothing_in_the_cache(tmp_path):
    program(tmp_path, "node", "echo v22.1.0")
    program(tmp_path, "npm", "echo ENOTFOUND >&2; exit 1")
    said = complaint(ENTRIES["spieltisch"], tmp_path)
    assert "needs the internet" in said
    assert "ENOTFOUND" in said
    assert list((tmp_path / "cache").iterdir()) == []
