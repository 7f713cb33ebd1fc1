/** Two tabs on one notebook share its kernel and its file, so each must follow what the other does. */
import { keepOwnCells } from "../coursework/students/own_cells.js";
import { START, startWhenReady, when } from "./lesson.js";

/**
 * Once another tab has started the lesson or saved changed cells, this one takes those cells, and
 * starts again when the student comes back to it. That restarts nothing, so both tabs then work.
 * @param {any} app
 * @param {any} panel
 */
export function followOtherTabs(app, panel) {
  const tabs = new BroadcastChannel("Bridges and Sprouts notebooks");
  const ownCells = keepOwnCells(panel.context);
  const tell = (/** @type {"saved" | "started"} */ what) => tabs.postMessage({ path: panel.context.path, what });
  let isWaiting = false;

  ownCells.onSave = () => tell("saved");
  const started = (/** @type {unknown} */ _, /** @type {any} */ { id, result }) => {
    if (id === START && app.shell.currentWidget === panel) result.then(() => panel.isDisposed || tell("started"));
  };
  app.commands.commandExecuted.connect(started);
  panel.disposed.connect(() => {
    app.commands.commandExecuted.disconnect(started);
    tabs.close();
  });

  tabs.onmessage = async ({ data }) => {
    if (data.path !== panel.context.path) return;
    const isLive = Boolean(panel.node.querySelector(".ll"));
    if (data.what === "saved" && ownCells.isSaved()) await ownCells.reload();
    else if (!panel.node.querySelector("[data-python=stopped]")) return;
    if (!isLive || isWaiting) return;
    isWaiting = true;
    await when(() => panel.isDisposed || document.hasFocus());
    isWaiting = false;
    if (!panel.isDisposed) startWhenReady(app, panel);
  };
}
