/** The name card's script. */
import { Shell } from "../widgets/shell/shell.js";

export default {
  /** @param {import("../widgets/shell/shell.js").Context} context */
  render(context) {
    new Shell(context, "lesson").open();
  },
};
