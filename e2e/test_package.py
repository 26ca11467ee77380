"""A fresh clone, a wheel and a git URL all build the same site. These tests need PyPI."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from spieltisch.site.files import read_folder

ROOT = Path(__file__).parent.parent


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def serving(*command, cwd):
    """Runs a command until it prints an address, and gives the page that is served there."""
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://localhost:\d+/", line) for line in server.stdout)
            address = next(filter(None, found))[0]
            with build_opener(ProxyHandler({})).open(address) as response:
                yield response.read()
        finally:
            server.terminate()


def differences(one, other):
    one, other = read_folder(one), read_folder(other)
    return sorted(name for name in one | other if one.get(name) != other.get(name))


@pytest.fixture
def repository(tmp_path):
    """The working tree, committed to a new repository."""
    folder = tmp_path / "repository"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "dist", "node_modules"))
    shutil.copy(ROOT / ".gitignore", folder)
    run("git", "init", "-q", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", *author, "commit", "-q", "--no-gpg-sign", "-m", "Test", cwd=folder)
    return folder


def test_one_command_sets_up_builds_and_serves_a_fresh_clone(repository, site_folder, tmp_path):
    clone = tmp_path / "a clone"
    run("git", "clone", "-q", repository, clone, cwd=tmp_path)
    command = (sys.executable, clone / "build.py", "--serve", "--port", "0")
    with serving(*command, cwd=tmp_path) as page:
        assert page == (site_folder / "index.html").read_bytes()
    assert differences(clone / "dist", site_folder) == []
    assert run("git", "status", "--porcelain", cwd=clone) == ""


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_an_installed_copy_builds_and_serves_the_site(source, repository, site_folder, tmp_path):
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "-q")
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", repository, cwd=tmp_path)
        (wanted,) = tmp_path.glob("spieltisch-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    programs = tmp_path / "venv" / Path(sys.executable).parent.name
    run(*pip, "--python", programs.parent, "install", "--no-compile", wanted, cwd=tmp_path)
    repository.rename(tmp_path / "out of reach")

    run(programs / "spieltisch", "build", "--out", "site", cwd=tmp_path)
    assert differences(tmp_path / "site", site_folder) == []
    with serving(programs / "spieltisch", "serve", "--port", "0", cwd=tmp_path) as page:
        assert page == (site_folder / "index.html").read_bytes()
