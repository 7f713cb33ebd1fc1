/**
 * Starts Pyodide with the libraries, the course and the student's saved work all in place, for a
 * lesson's page or for JupyterLite, whose kernel loads this module in place of Pyodide's own. None of
 * that needs a service worker, which browsers refuse to a classroom server that speaks plain http.
 */
import { keepInBrowser } from "./storage.js";

const COURSE = "/library/notebooks";

/** @param {string} name */
function address(name) {
  // The query names the build, so that a browser never mixes old files with new.
  return new URL(name + new URL(import.meta.url).search, import.meta.url).href;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Python's `import` cannot wait for a promise. A worker may block, since it paints nothing.
 * @param {string} name
 */
function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", address(name), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @param {object} options */
export async function startPython(options) {
  const settings = {
    ...options,
    convertNullToNone: true, // As JSON would, for the messages that widgets send.
    packages: [],
    stdLibURL: address("python_stdlib.zip"),
  };
  const [pyodide, libraries, course] = await Promise.all([
    import(address("pyodide.mjs")).then((runtime) => runtime.loadPyodide(settings)),
    download("libraries.zip"),
    download("course.zip"),
  ]);
  pyodide.FS.writeFile("/libraries.zip", libraries, { canOwn: true });
  pyodide.unpackArchive(course, "zip", { extractDir: "/" });
  await keepInBrowser(pyodide.FS, `${COURSE}/my-work`);
  pyodide.runPython("import sys; sys.path.append('/library')", { globals: pyodide.toPy({}) });
  pyodide.pyimport("kernel_start").start(COURSE, downloadNow);
  return pyodide;
}

/** @param {object} options */
export async function loadPyodide(options) {
  try {
    const pyodide = await startPython(options);
    pyodide.pyimport("kernel_start").adapt_jupyterlite();
    return pyodide;
  } catch (error) {
    // JupyterLite would leave the page waiting for ever.
    new BroadcastChannel(`lessons trouble ${new URL("..", import.meta.url).pathname}`).postMessage(
      "failed",
    );
    throw error;
  }
}
