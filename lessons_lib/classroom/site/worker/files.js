/**
 * Passes each change to the folder of saved work on to the page, which stores it, and keeps that
 * folder the same in every open tab. Python writes each file under a hidden name and then renames
 * it, so renaming and deleting are the moments to tell.
 */

/** @typedef {{name: string, content: Uint8Array | null}} Change With null, the file is deleted. */

const otherTabs = new BroadcastChannel(`Bridges and Sprouts work ${new URL("..", import.meta.url).pathname}`);
/** @type {Change[]} They are newer than the stored files, which are asked for only after this. */
const heardWhileStarting = [];
otherTabs.onmessage = ({ data }) => heardWhileStarting.push(data);

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Change[]} stored
 */
export function shareFolder(FS, folder, stored) {
  const { rename, unlink } = FS;

  /** @param {Change} change */
  function apply({ name, content }) {
    const path = `${folder}/${name}`;
    if (content) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
    } else if (FS.analyzePath(path).exists) unlink(path);
  }

  /** @param {string} path */
  function share(path) {
    const name = path.slice(folder.length + 1);
    if (!path.startsWith(`${folder}/`) || name.startsWith(".")) return;
    const change = { name, content: FS.analyzePath(path).exists ? FS.readFile(path) : null };
    self.postMessage({ change });
    otherTabs.postMessage(change);
  }

  FS.mkdirTree(folder);
  [...stored, ...heardWhileStarting].forEach(apply);
  otherTabs.onmessage = ({ data }) => apply(data);
  FS.unlink = (/** @type {string} */ path) => {
    unlink(path);
    share(path);
  };
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    rename(from, to);
    share(to);
    share(from);
  };
}
