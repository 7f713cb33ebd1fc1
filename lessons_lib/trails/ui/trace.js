/** The tracing script. A drag reports its path each time it comes upon a new landmark. */
import { followKeys, followPointer, followUndoKeys } from "../../widgets/shell/input.js";
import { Shell } from "../../widgets/shell/shell.js";
import { followLandmarks } from "../../widgets/shell/landmarks.js";

export default {
  /** @param {import("../../widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "trace");
    followPointer(shell, followLandmarks(shell));
    followKeys(shell);
    followUndoKeys(shell);
    shell.open();
  },
};
