/** The script of Brussels Sprouts. A stroke is inked as it is drawn, and Python referees it. */
import { followKeys, followPointer, followUndoKeys, isAt, reachOf } from "../../core/widgets/shell/input.js";
import { Shell } from "../../core/widgets/shell/shell.js";

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "brussels");
    const { stage } = shell;
    followPointer(shell, {
      move: (path) => stage.ink(path),
      drop: (path) => shell.send("stroke", { path, pixel: stage.units(1), reach: reachOf(shell) }),
      grabs: (point) => isAt(shell, point, "arm"),
    });
    followKeys(shell, (event) => {
      if (event.key === "Escape") shell.send("cancel");
      return event.key === "Escape";
    });
    followUndoKeys(shell);
    shell.listeners.push(({ extra }) => (shell.root.dataset.player = extra.player));
    shell.open();
  },
};
