/**
 * Keeps one folder of Python's files in the browser's IndexedDB, and keeps it the same in every
 * open tab. Python writes each file under a hidden name and then renames it, so renaming and
 * deleting are the moments to save.
 */

const VERSION = 1;
const STORE = "files";

/** @typedef {{name: string, content: Uint8Array | null}} Change */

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

/** @param {string} name */
function openDatabase(name) {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "name" });
  return answer(request);
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {(isSaving: boolean) => void} report Hears of a failure, and when all is stored again.
 */
export async function keepInBrowser(FS, folder, report) {
  const NAME = `Bridges and Sprouts work ${new URL("..", import.meta.url).pathname}`;
  FS.mkdirTree(folder);
  const otherTabs = new BroadcastChannel(NAME);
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
  let [isSaving, hasLoaded] = [true, false];
  const { rename, unlink } = FS;

  /**
   * @param {string} name
   * @returns {Uint8Array | null}
   */
  const contentOf = (name) => (FS.analyzePath(`${folder}/${name}`).exists ? FS.readFile(`${folder}/${name}`) : null);

  /** @param {Change} change */
  function apply({ name, content }) {
    const path = `${folder}/${name}`;
    if (content) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
    } else if (FS.analyzePath(path).exists) unlink(path);
  }

  /**
   * @param {Change[]} changes
   * @param {boolean} [isSecondTry]
   */
  async function store(changes, isSecondTry = false) {
    const fail = () => {
      database = undefined;
      if (isSecondTry) {
        for (const change of changes) if (change.content) refused.add(change);
        return report((isSaving = false));
      }
      // Safari may close the connection without a word, and a new one then works.
      for (const change of changes) change.content = contentOf(change.name) ?? change.content;
      store(changes, true);
    };
    try {
      database ??= await openDatabase(NAME);
      const transaction = database.transaction(STORE, "readwrite");
      transaction.onabort = fail;
      transaction.oncomplete = () => {
        for (const change of changes) unconfirmed.delete(change);
        if (!isSaving && hasLoaded && !unconfirmed.size) report((isSaving = true));
        deleteDoomed();
      };
      for (const change of changes) {
        if (change.content) transaction.objectStore(STORE).put(change);
        else transaction.objectStore(STORE).delete(change.name);
      }
      transaction.commit(); // At once: Python may go on computing for a while.
    } catch {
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
    const change = { name, content: contentOf(name) };
    otherTabs.postMessage(change);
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

  otherTabs.onmessage = ({ data }) => {
    heard.add(data.name);
    apply(data);
  };
  try {
    database = await openDatabase(NAME);
    database.onclose = () => (database = undefined);
    /** @type {Change[]} */
    const stored = await answer(database.transaction(STORE).objectStore(STORE).getAll());
    stored.filter(({ name }) => !heard.has(name)).forEach(apply);
    hasLoaded = true;
  } catch {
    report((isSaving = false));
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
