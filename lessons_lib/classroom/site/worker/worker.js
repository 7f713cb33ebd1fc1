/**
 * Holds the visit's Python, away from the page, which can end it if it never finishes. It needs no
 * service worker, which browsers refuse to a classroom server that speaks plain http.
 */
import { withoutWasmGc } from "./apple.js";
import { shareFolder } from "./files.js";
import { unpack, unzipped } from "./packs.js";

const COURSE = "/library/notebooks";
const asked = new URL(import.meta.url).searchParams;

/**
 * The query names the build, so that a browser never mixes old files with new.
 * @param {string} name
 */
const address = (name) => new URL(`${name}?build=${asked.get("build")}`, import.meta.url).href;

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

/** @param {Promise<import("./files.js").Change[]>} stored */
async function startPython(stored) {
  const settings = { convertNullToNone: true, stdLibURL: address("python_stdlib.zip") };
  const load = async () => (await import(address("pyodide.mjs"))).loadPyodide(settings);
  const [pyodide, ...packs] = await Promise.all([
    asked.has("apple") ? withoutWasmGc(load) : load(),
    unzipped(address("libraries.pack")),
    unzipped(address("course.pack")),
  ]);
  for (const pack of packs) unpack(pyodide.FS, pack);
  shareFolder(pyodide.FS, `${COURSE}/my-work`, await stored);
  // Starting makes a great many objects and frees few, so the collector waits until it is over.
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.append('/library')", { globals: pyodide.toPy({}) });
  /** @type {(text: string, buffers: any) => void} */
  const post = (text, buffers) => self.postMessage({ text, buffers: buffers.toJs() });
  return pyodide.pyimport("page_host").Host(COURSE, post, downloadNow);
}

/** @type {(files: import("./files.js").Change[]) => void} */
let takeFiles;
const host = startPython(new Promise((resolve) => (takeFiles = resolve))).catch((error) => {
  console.warn(error);
  self.postMessage({ text: JSON.stringify({ kind: "failed" }), buffers: [] });
});
self.onmessage = async ({ data: { files, text, buffers } }) => (files ? takeFiles(files) : (await host)?.receive(text, buffers));
self.postMessage({ wantsFiles: true });
