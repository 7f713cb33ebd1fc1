/** Dragging along a graph. The kernel hears of it only on reaching a vertex or a bridge. */
import { isAt, reachOf } from "./input.js";
import { distance } from "./stage.js";

/**
 * Sends `drag(path, reach, began)`, where the path is the stretch since the last message.
 * @param {import("./shell.js").Shell} shell
 * @returns {import("./input.js").Dragging}
 */
export function followLandmarks(shell) {
  const { stage } = shell;
  let sent = 0;
  let seen = 0;
  /** @type {string | undefined} */
  let landmark;

  /**
   * @param {import("./stage.js").Point[]} path
   * @param {number} count How much of the path has been dealt with after this.
   */
  const report = (path, count) => {
    shell.send("drag", { path: path.slice(sent, count), reach: reachOf(shell), began: !sent });
    sent = count;
  };

  return {
    move(path) {
      for (; seen < path.length; seen++) {
        // A quick hand can jump right over a vertex between two events.
        const [from, to] = [path[seen - 1] ?? path[seen], path[seen]];
        if (distance(from, to) > 16) {
          path.splice(seen--, 0, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
          continue;
        }
        const near = stage.nearest(to, shell.view.extra.landmarks, reachOf(shell) / 2)?.id;
        if (near && near !== landmark) report(path, seen + 1);
        landmark = near;
      }
      stage.ink(path.slice(Math.max(0, sent - 1)));
    },
    drop(path) {
      report(path, path.length);
      [sent, seen, landmark] = [0, 0, undefined];
    },
    // On a map, a walk may begin anywhere on land.
    grabs: (point) => shell.view.extra.landmarks === "edge" || isAt(shell, point, "vertex"),
  };
}
