// Usage: node run_pyodide.mjs PYODIDE_FOLDER WORK_FOLDER SCRIPT
// Runs a Python script in Pyodide, with the work folder as its current directory.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed hash seed makes the same sources give the same bytes. Column numbers in tracebacks
// would be a fifth of the download; line numbers stay.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.FS.chdir("/job");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
