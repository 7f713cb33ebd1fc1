/** The script of a pool's chart. It tells Python when the chart can be seen. */
import { Shell } from "../../core/widgets/shell/shell.js";

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "pool");
    shell.reportSight();
    shell.open();
  },
};
