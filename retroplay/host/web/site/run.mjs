// Runs Python in Pyodide, with a folder mounted at /files. Usage: node run.mjs PYODIDE FOLDER CODE

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// Bytecode is a tenth smaller without the columns of each expression, which only tracebacks use.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(code);
