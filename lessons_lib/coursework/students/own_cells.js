/** Cells that a student adds or changes are in the notebook's file, which Jupyter saves only now and then. */

/**
 * @typedef {object} OwnCells
 * @property {() => boolean} isSaved
 * @property {() => Promise<boolean>} save Says whether it succeeded.
 * @property {() => Promise<void>} reload Shows the cells that are in the file.
 * @property {() => void} [onSave]
 */

const SAVE_AFTER_MS = 500;

/**
 * Save the notebook soon after each change to its cells. Running them is no change.
 * @param {any} context JupyterLab's context of the notebook.
 * @returns {OwnCells} The same one for every script that asks.
 */
export function keepOwnCells(context) {
  if (context.lessonsOwnCells) return context.lessonsOwnCells;
  const cells = () => JSON.stringify(Array.from(context.model.cells, (/** @type {any} */ cell) => [cell.type, cell.sharedModel.getSource()]));
  let [seen, timer] = [cells(), 0];
  let saved = context.model.dirty ? "" : seen;
  let saving = Promise.resolve(true);

  const saveNow = async () => {
    const now = cells();
    if (now === saved) return true;
    try {
      await context.save();
    } catch {
      return false; // JupyterLab says why.
    }
    saved = now;
    context.lessonsOwnCells.onSave?.();
    return true;
  };
  // One at a time, or the second would take the first for someone else's change.
  const save = () => (saving = saving.then(saveNow));
  const look = () => {
    if (context.isDisposed || cells() === seen) return;
    seen = cells();
    save();
  };
  context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = window.setTimeout(look, SAVE_AFTER_MS);
  });
  const reload = async () => {
    await context.revert();
    seen = saved = cells();
  };
  return (context.lessonsOwnCells = { isSaved: () => cells() === saved, save, reload });
}
