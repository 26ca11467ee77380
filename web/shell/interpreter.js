// Starts Pyodide on the precompiled archives while PyScript is still loading. PyScript's config
// names this module as its interpreter, and gets the one that is already on its way.

const boot = window.spieltischBoot;
const build = JSON.parse(document.getElementById("build").textContent);
const APP_ARCHIVE = "/lib/app.zip";

class DownloadError extends Error {}

const absolute = (path) => new URL(path, document.baseURI).href;

/** Replaces a property for a while; returns the function that puts it back. */
function borrow(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

function report(error) {
  if (error instanceof DownloadError) boot.fail("download", error.message);
  else if (error instanceof WebAssembly.CompileError) boot.fail("unsupported", error);
  else boot.fail("failed", error);
}

/** Gives a failure of the network its own kind, with the file's name. */
function downloading(path, promise) {
  return promise.catch((error) => {
    throw new DownloadError(`${path}: ${error.message}`);
  });
}

let received = 0;

async function count(response) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    boot.progress(received / build.downloadBytes);
  }
}

async function download(path) {
  const response = await downloading(path, fetch(path));
  if (!response.ok) throw new DownloadError(`${path}: HTTP ${response.status}`);
  downloading(path, count(response.clone())).catch(report);
  return response;
}

async function downloadArchive(path) {
  const { body } = await download(path);
  const inflated = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await downloading(path, inflated.arrayBuffer()));
}

async function downloadWasm(path) {
  const response = await download(path);
  const type = "application/wasm";
  if (response.headers.get("Content-Type") === type) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

const load = (path) => downloading(path, import(absolute(path)));

async function startPyodide() {
  const wasm = downloadWasm(build.downloads.wasm);
  const stdlib = downloadArchive(build.downloads.stdlib);
  const app = downloadArchive(build.downloads.app);
  for (const promise of [wasm, stdlib, app]) promise.catch(report);
  const [pyodide, emscripten] = await Promise.all([
    load(`${build.pyodide}pyodide.mjs`),
    load(`${build.pyodide}pyodide.asm.mjs`),
  ]);

  // Pyodide fetches its two large files itself, and only logs it when either fails. So it is
  // handed the downloads that are under way, and a failure to compile is caught on its way there.
  const indexURL = absolute(build.pyodide);
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const giveBack = [
    borrow(window, "fetch", (url, options) => {
      if (`${url}` === `${indexURL}pyodide.asm.wasm`) return wasm;
      if (`${url}` === `${indexURL}python_stdlib.zip`) return stdlib.then((b) => new Response(b));
      return fetch(url, options);
    }),
    borrow(WebAssembly, "instantiateStreaming", (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch(report);
      return instance;
    }),
  ];
  try {
    return await pyodide.loadPyodide({
      indexURL,
      lockFileContents: build.lock,
      createPyodideModule: emscripten.default,
      env: { PYTHONPATH: APP_ARCHIVE, PYTHONDONTWRITEBYTECODE: "1" },
      async fsInit(FS) {
        FS.writeFile(APP_ARCHIVE, await app, { canOwn: true });
      },
    });
  } finally {
    for (const undo of giveBack) undo();
  }
}

/**
 * PyScript keeps a list of installed packages in IndexedDB, and never starts where the browser
 * forbids that. No packages are installed here, so it is shown an empty database instead.
 */
function emptyDatabase() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  return { open: () => answer({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

async function startPyScript() {
  const { hooks } = await load(`${build.pyscript}core.js`);
  // Worker hooks are turned into code with Function(), which the CSP forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  hooks.main.onReady.add(({ io }) => {
    const { stderr } = io;
    io.stderr = (message) => {
      if (message instanceof Error) report(message);
      stderr(message);
    };
  });
}

let interpreter;
let returnDatabase;

if (boot.canStart) {
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  returnDatabase = borrow(window, "indexedDB", emptyDatabase());
  interpreter = startPyodide();
  Promise.all([interpreter, startPyScript()]).catch(report);
}

/** What PyScript asks of an interpreter module. */
export function loadPyodide() {
  returnDatabase();
  return interpreter;
}
