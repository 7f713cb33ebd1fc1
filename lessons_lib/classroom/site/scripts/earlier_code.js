/** Release 6a026d6 kept changes to code for the device, and not the student. The index offers them as files. */
import { html } from "../../../core/widgets/shell/dom.js";
import { download } from "../../../core/widgets/shell/files.js";
import { SITE, all, pageWords } from "./site.js";
import { answer } from "./storage.js";

const PAGE_EDITS = `Bridges and Sprouts code ${SITE.pathname}lessons/`;
const JUPYTERLITE = "Bridges and Sprouts notebooks "; // Each build had a database of its own.

/** @typedef {{name: string, text: string}} EarlierFile */

const keysOfEdits = () => Object.keys(localStorage).filter((key) => key.startsWith(PAGE_EDITS));

/** @returns {EarlierFile[]} */
function editsOnPages() {
  return keysOfEdits().flatMap((key) => {
    const sources = Object.values(JSON.parse(localStorage.getItem(key) ?? "{}").edits ?? {});
    const name = decodeURIComponent(key.slice(PAGE_EDITS.length)).replace(/html$/, "py");
    return sources.length ? [{ name, text: sources.map((source) => `# %%\n${source}\n`).join("\n") }] : [];
  });
}

async function liteDatabases() {
  const names = ((await indexedDB.databases?.()) ?? []).map(({ name }) => name ?? "");
  return names.filter((name) => name.startsWith(JUPYTERLITE));
}

/** @returns {Promise<EarlierFile[]>} */
async function liteNotebooks() {
  const found = [];
  for (const name of await liteDatabases()) {
    const database = await answer(indexedDB.open(name));
    if (database.objectStoreNames.contains("files")) found.push(...(await answer(database.transaction("files").objectStore("files").getAll())));
    database.close();
  }
  return found.filter(({ type }) => type === "notebook").map(({ path, content }) => {
    content.metadata.kernelspec = { display_name: "Python 3", language: "python", name: "python3" };
    return { name: path, text: JSON.stringify(content, null, 1) };
  });
}

/** @param {HTMLElement} section It stays hidden if there is none. */
export async function offerEarlierCode(section) {
  /** @type {EarlierFile[]} */
  const files = [];
  try {
    files.push(...editsOnPages());
    files.push(...(await liteNotebooks()));
  } catch {
    // A browser that keeps nothing has none.
  }
  section.hidden = !files.length;
  for (const { name, text } of files) {
    const button = html("button", "", all(".files", section)[0]);
    button.textContent = name;
    button.onclick = () => download(name.replaceAll("/", "-"), new DataView(new TextEncoder().encode(text).buffer));
  }
  all(".forget", section)[0].onclick = async () => {
    if (!confirm(pageWords().forget)) return;
    for (const key of keysOfEdits()) localStorage.removeItem(key);
    for (const name of await liteDatabases()) indexedDB.deleteDatabase(name);
    section.hidden = true;
  };
}
