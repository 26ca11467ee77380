"""The baseline: a PyScript hello-world on unmodified local Pyodide, behind a precaching worker."""

import json
from pathlib import Path

from spieltisch.site.files import Files, write_site
from spieltisch.site.npm import node_modules

PYSCRIPT = (
    "core.js",
    "core.css",
    "core-*.js",
    "deprecations-manager-*.js",
    "donkey-*.js",
    "error-*.js",
    "py-editor-*.js",
    "py-game-*.js",
    "py-terminal-*.js",
)
PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

# Like Spieltisch, it registers its worker once it is ready, so that no download competes.
PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
<script>
addEventListener("py:all-done", async () => {
  await navigator.serviceWorker?.register("sw.js");
  await navigator.serviceWorker?.ready;
  document.documentElement.setAttribute("data-offline-ready", "");
});
</script>
"""
WORKER = """
addEventListener("install", (event) => {
  event.waitUntil(caches.open("stock").then((cache) => cache.addAll(FILES)));
});
addEventListener("fetch", (event) => {
  event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
});
"""


def build_stock(folder: Path) -> None:
    files = _copy("pyscript", "@pyscript/core/dist", PYSCRIPT)
    files |= _copy("pyodide", "pyodide", PYODIDE)
    files["sw.js"] = f"const FILES = {json.dumps(['./', *files])};{WORKER}".encode()
    write_site(folder, files | {"index.html": PAGE.encode()})


def _copy(folder: str, source: str, patterns: tuple[str, ...]) -> Files:
    paths = (path for pattern in patterns for path in (node_modules() / source).glob(pattern))
    return {f"{folder}/{path.name}": path.read_bytes() for path in paths}
