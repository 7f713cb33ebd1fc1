/** The tracing script. A drag reports its path each time it comes upon a new landmark. */
import { followKeys, followPointer, followUndoKeys } from "../../core/widgets/shell/input.js";
import { Shell } from "../../core/widgets/shell/shell.js";
import { followLandmarks } from "../../core/widgets/shell/landmarks.js";

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "trace");
    followPointer(shell, followLandmarks(shell));
    followKeys(shell);
    followUndoKeys(shell);
    shell.open();
  },
};
