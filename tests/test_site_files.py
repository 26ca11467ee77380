"""Writing a build, and serving it."""

import gzip
import json
import threading
from http.client import HTTPConnection

import pytest

from spieltisch.site.errors import SiteError
from spieltisch.site.files import RECEIPT, add_hashed, read_folder, write_site
from spieltisch.site.precaching import precache_entry
from spieltisch.site.server import SiteServer


def test_a_build_replaces_the_last_one_and_keeps_what_others_added(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old/app.js": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert read_folder(tmp_path) == {"CNAME": b"mine", "index.html": b"2"}
    assert not (tmp_path / "old").exists()


def test_somebody_elses_folder_is_refused_untouched(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(SiteError, match="not a Spieltisch build"):
        write_site(tmp_path, {"index.html": b"ours"})
    with pytest.raises(SiteError, match="is a file"):
        write_site(tmp_path / "index.html", {})
    assert read_folder(tmp_path) == {"index.html": b"mine"}


def test_a_receipt_cannot_delete_outside_its_folder(tmp_path):
    (tmp_path / "letter.txt").write_bytes(b"mine")
    write_site(tmp_path / "site", {})
    (tmp_path / "site" / RECEIPT).write_text(json.dumps(["../letter.txt"]))
    write_site(tmp_path / "site", {})
    assert (tmp_path / "letter.txt").exists()


def test_only_a_name_without_a_hash_needs_a_revision():
    files = {}
    first, second = (add_hashed(files, "runtime/app.bin", content) for content in (b"1", b"2"))
    assert first != second
    assert precache_entry(first, b"1")["revision"] is None
    assert precache_entry("a.svg", b"1")["revision"] != precache_entry("a.svg", b"2")["revision"]


@pytest.fixture
def server(tmp_path):
    write_site(tmp_path / "site", {"index.html": b"<p>home", "a b.wasm": b"\0asm"})
    (tmp_path / "private.txt").write_bytes(b"mine")
    with SiteServer(tmp_path / "site", base="/games/") as running:
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_files_come_with_their_type_gzipped_and_only_when_changed(server):
    assert get(server, "/games/?from=home")[2] == b"<p>home"
    status, headers, body = get(server, "/games/a%20b.wasm", Accept_Encoding="gzip")
    assert (status, headers["Content-Type"]) == (200, "application/wasm")
    assert gzip.decompress(body) == b"\0asm"
    assert get(server, "/games/a%20b.wasm", If_None_Match=headers["ETag"])[0] == 304


@pytest.mark.parametrize(
    "path", ["/", "/games/none", "/games/../private.txt", "/games/%2e%2e/private.txt", "/games/%00"]
)
def test_nothing_outside_the_site_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_port_in_use_is_named(server):
    with pytest.raises(SiteError, match=f"Port {server.server_port} is in use"):
        SiteServer(server.folder, port=server.server_port)
