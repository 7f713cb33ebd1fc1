/**
 * Run Python code in Pyodide: `node in_pyodide.mjs PYODIDE CODE FOLDER...`
 * The folders go on its path, and `clock()` gives it the processor time in seconds.
 */
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [home, code, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")).href);
const pyodide = await loadPyodide();
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
folders.forEach((folder, index) => {
  pyodide.mountNodeFS(`/mounted/${index}`, folder);
  pyodide.runPython(`sys.path.append("/mounted/${index}")`);
});
pyodide.globals.set("clock", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
pyodide.runPython(code);
