/**
 * Keeps one folder of a kernel's files in the browser's IndexedDB, and keeps it the same in every
 * open lesson. Python writes each file under a hidden name and then renames it, so renaming and
 * deleting are the moments to save.
 */

const SITE = new URL("..", import.meta.url).pathname;
const NAME = `Bridges and Sprouts work ${SITE}`;
const VERSION = 1;
const STORE = "files";

/** @typedef {{name: string, content: Uint8Array | null}} Change */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  return answer(request);
}

function reportUnsaved() {
  new BroadcastChannel(`lessons trouble ${SITE}`).postMessage("unsaved");
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 */
export async function keepInBrowser(FS, folder) {
  FS.mkdirTree(folder);
  const otherLessons = new BroadcastChannel(NAME);
  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {Set<string>} Files heard of since the start, which are newer than the stored ones. */
  const heard = new Set();
  /** @type {Set<Change>} Files that the database has not yet confirmed. */
  const unconfirmed = new Set();
  /** @type {Set<Change>} Those of them that it refused. They are offered again with the next. */
  const refused = new Set();
  /** @type {string[]} A file is deleted only once those that replace it are safe. */
  const doomed = [];
  const { rename, unlink } = FS;

  /** @param {Change} change */
  function apply({ name, content }) {
    const path = `${folder}/${name}`;
    if (content) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
    } else if (FS.analyzePath(path).exists) unlink(path);
  }

  /** @param {Change[]} changes */
  async function store(changes) {
    const fail = () => {
      for (const change of changes) if (change.content) refused.add(change);
      reportUnsaved();
    };
    try {
      database ??= await openDatabase();
      const transaction = database.transaction(STORE, "readwrite");
      transaction.onabort = fail;
      transaction.oncomplete = () => {
        for (const change of changes) unconfirmed.delete(change);
        deleteDoomed();
      };
      for (const change of changes) {
        if (change.content) transaction.objectStore(STORE).put(change);
        else transaction.objectStore(STORE).delete(change.name);
      }
      transaction.commit(); // At once: Python may go on computing for a while.
    } catch {
      database = undefined; // A tablet that has slept may have closed it.
      fail();
    }
  }

  function deleteDoomed() {
    if (unconfirmed.size) return;
    const names = doomed.splice(0).filter((name) => !FS.analyzePath(`${folder}/${name}`).exists);
    if (names.length) store(names.map((name) => ({ name, content: null })));
  }

  /** @param {string} path */
  function save(path) {
    const name = path.slice(folder.length + 1);
    if (!path.startsWith(`${folder}/`) || name.startsWith(".")) return;
    const change = { name, content: FS.analyzePath(path).exists ? FS.readFile(path) : null };
    otherLessons.postMessage(change);
    if (change.content) {
      const changes = [...refused, change];
      refused.clear();
      unconfirmed.add(change);
      store(changes);
    } else {
      doomed.push(name);
      deleteDoomed();
    }
  }

  otherLessons.onmessage = ({ data }) => {
    heard.add(data.name);
    apply(data);
  };
  try {
    database = await openDatabase();
    database.onclose = () => (database = undefined);
    /** @type {Change[]} */
    const stored = await answer(database.transaction(STORE).objectStore(STORE).getAll());
    stored.filter(({ name }) => !heard.has(name)).forEach(apply);
  } catch {
    reportUnsaved();
  }

  FS.unlink = (/** @type {string} */ path) => {
    unlink(path);
    save(path);
  };
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    rename(from, to);
    save(to);
    save(from);
  };
}
