/** The sketch pad's script. While a vertex is dragged its edges stretch; Python redraws them. */
import { ARROWS, followKeys, followPointer, followUndoKeys, isAt, reachOf } from "./shell/input.js";
import { Shell } from "./shell/shell.js";

/** @typedef {import("./shell/stage.js").Point} Point */

/**
 * Returns a function that shows the vertex displaced, with its edges following.
 * @param {import("./shell/stage.js").Stage} stage
 * @param {import("./shell/stage.js").Target} vertex
 * @returns {(dx: number, dy: number) => void}
 */
function grab(stage, vertex) {
  /** @type {{line: SVGPolylineElement, points: Point[], ends: boolean[]}[]} */
  const edges = [];
  stage.disturb(vertex.id);
  for (const [id, { element }] of stage.items) {
    const line = element.querySelector("polyline");
    if (!line || !element.dataset.ends?.split(" ").includes(vertex.id)) continue;
    stage.disturb(id);
    stage.patch({ [`${id}-tag`]: null });
    element.querySelector("path")?.remove();
    const points = Array.from(line.points, ({ x, y }) => /** @type {Point} */ ([x, y]));
    const ends = [points[0], points[points.length - 1]].map(
      ([x, y]) => Math.hypot(x - vertex.at[0], y - vertex.at[1]) < 1,
    );
    edges.push({ line, points, ends });
  }
  return (dx, dy) => {
    vertex.element.setAttribute("transform", `translate(${dx} ${dy})`);
    for (const { line, points, ends } of edges) {
      const moved = points.map(([x, y], index) => {
        const along = index / (points.length - 1);
        const share = Number(ends[0]) * (1 - along) + Number(ends[1]) * along;
        return [x + dx * share, y + dy * share];
      });
      line.setAttribute("points", moved.join(" "));
    }
  };
}

export default {
  /** @param {import("./shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "sketch");
    /** @type {ReturnType<typeof grab> | undefined} */
    let displace;
    shell.listeners.push(() => (displace = undefined));
    followPointer(shell, {
      move(path) {
        const [first, last] = [path[0], path[path.length - 1]];
        if (shell.view.extra.tool !== "move") {
          shell.stage.ink(path);
          return;
        }
        const vertex = shell.stage.nearest(first, "vertex", reachOf(shell));
        displace ??= vertex && grab(shell.stage, vertex);
        displace?.(last[0] - first[0], last[1] - first[1]);
      },
      drop: (path) => shell.send("drag", { path, reach: reachOf(shell) }),
      grabs: (point) => shell.stage.items.has("dots") || isAt(shell, point, "vertex"),
    });
    followKeys(shell, (event) => {
      const { tool, held } = shell.view.extra;
      if (held && tool === "move" && event.key in ARROWS) {
        shell.send("nudge", { by: ARROWS[event.key] });
      } else if (held && event.key === "Escape") {
        shell.send("tool", { value: tool });
      } else {
        return false;
      }
      return true;
    });
    followUndoKeys(shell);
    shell.open();
  },
};
