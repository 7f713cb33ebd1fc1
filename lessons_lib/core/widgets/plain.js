/** For a widget that needs no script of its own: controls, and perhaps a picture to tap. */
import { followKeys, followPointer } from "./shell/input.js";
import { Shell } from "./shell/shell.js";

export default {
  /** @param {import("./shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, context.model.get("view").extra.name ?? "plain");
    if (shell.view.targets.length) {
      followPointer(shell);
      followKeys(shell);
    }
    shell.open();
  },
};
