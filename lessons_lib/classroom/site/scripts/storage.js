/**
 * Keeps the files of saved work in the browser's IndexedDB. The page does it, and not Python's
 * worker: in WebKit, a worker that is ended while it writes leaves the store locked for every lesson.
 */
import { SITE } from "./site.js";

const DATABASE = `Bridges and Sprouts work ${SITE.pathname}`;
const DATABASE_VERSION = 1;
const STORE = "files";

/** @typedef {import("../worker/files.js").Change} Change */

/** It sends "change" when the browser stops saving, and when everything is saved again. */
export const saving = Object.assign(new EventTarget(), { works: true });
/** @type {Map<string, Change>} The latest change to each file, until the database confirms it. */
const unconfirmed = new Map();
/** @type {Set<string>} Files that it refused. They are offered again with the next. */
const refused = new Set();
/** @type {IDBDatabase | undefined} */
let connection;
let hasRead = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Safari may close a connection without a word, and a new one then works.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} use
 */
async function withDatabase(use) {
  const connect = () => {
    const request = indexedDB.open(DATABASE, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
    return answer(request);
  };
  try {
    return await use((connection ??= await connect()));
  } catch {
    connection?.close();
    connection = undefined;
    return use((connection = await connect()));
  }
}

/** @param {boolean} works */
function reportSaving(works) {
  if (works === saving.works) return;
  saving.works = works;
  saving.dispatchEvent(new Event("change"));
}

/** @returns {Promise<Change[]>} Every file, in its latest state. */
export async function storedFiles() {
  /** @type {Change[]} */
  let stored = [];
  try {
    stored = await withDatabase((database) => answer(database.transaction(STORE).objectStore(STORE).getAll()));
    hasRead = true;
  } catch {
    reportSaving(false);
  }
  return [...stored, ...unconfirmed.values()];
}

/** @param {string[]} names */
async function write(names) {
  /** @type {(database: IDBDatabase) => Promise<Change[]>} */
  const commit = (database) => new Promise((resolve, reject) => {
    const changes = names.flatMap((name) => unconfirmed.get(name) ?? []);
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = reject;
    transaction.oncomplete = () => resolve(changes);
    for (const change of changes) {
      if (change.content) transaction.objectStore(STORE).put(change);
      else transaction.objectStore(STORE).delete(change.name);
    }
    transaction.commit(); // At once: the page may be about to close.
  });
  try {
    for (const change of await withDatabase(commit)) if (unconfirmed.get(change.name) === change) unconfirmed.delete(change.name);
  } catch {
    for (const name of names) if (unconfirmed.get(name)?.content) refused.add(name);
    return reportSaving(false);
  }
  finishWriting();
}

/** A file is deleted only once those that replace it are safe. */
function finishWriting() {
  if ([...unconfirmed.values()].some(({ content }) => content)) return;
  if (unconfirmed.size) write([...unconfirmed.keys()]);
  else reportSaving(hasRead);
}

/** @param {Change} change */
export function storeFile(change) {
  unconfirmed.set(change.name, change);
  if (!change.content) return finishWriting();
  write([...refused, change.name]);
  refused.clear();
}
