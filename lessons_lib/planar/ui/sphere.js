/** The sphere's script. It turns here, and the kernel hears only where it comes to rest. */
import { paintGlobe } from "./globe.js";
import { prefersStillness, svg } from "../../core/widgets/shell/dom.js";
import { ARROWS, followKeys, followPointer } from "../../core/widgets/shell/input.js";
import { Shell } from "../../core/widgets/shell/shell.js";
import { distance } from "../../core/widgets/shell/stage.js";

/** @typedef {import("./globe.js").Turn} Turn */

const KEY_ANGLE = Math.PI / 12;
const HALF_TURN_MS = 2400;

/**
 * The turn, followed by one that rolls the front of the sphere right and down by these angles.
 * @param {Turn} turn
 * @param {number} right
 * @param {number} down
 * @returns {Turn}
 */
function rolled([w, x, y, z], right, down) {
  const angle = Math.hypot(right, down) || 1e-9;
  const sine = Math.sin(angle / 2) / angle;
  const [c, a, b] = [Math.cos(angle / 2), -down * sine, right * sine];
  return [c * w - a * x - b * y, c * x + a * w + b * z, c * y + b * w - a * z, c * z + a * y - b * x];
}

/**
 * The shortest way between two turns: how many half turns it is, and the turn at each share of it.
 * @param {Turn} from
 * @param {Turn} to
 * @returns {[number, (share: number) => Turn]}
 */
function swingBetween(from, to) {
  const cosine = from.reduce((sum, part, i) => sum + part * to[i], 0);
  const angle = Math.acos(Math.min(1, Math.abs(cosine))) || 1e-9;
  /** @param {number} share */
  const weight = (share) => Math.sin(share * angle) / Math.sin(angle);
  const sign = cosine < 0 ? -1 : 1;
  return [
    (2 * angle) / Math.PI,
    (share) =>
      /** @type {Turn} */ (from.map((a, i) => a * weight(1 - share) + sign * to[i] * weight(share))),
  ];
}

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const { model, signal } = context;
    const shell = new Shell(context, "sphere");
    const picture = svg("g", "ll-globe", shell.stage.overlay);
    /** @type {{rotation: Turn, order: number, narrow: boolean}} */
    let { rotation, order, narrow } = shell.view.extra;
    let frame = 0;
    /** @type {Turn | undefined} How the sphere lay when the drag began. */
    let grabbed;

    const paint = () => paintGlobe(picture, { ...model.get("shapes"), layout: shell.view.extra.panes }, rotation);

    /** @param {(now: number) => boolean} [advance] Sets the turn; true while there is more. */
    const repaint = (advance) => {
      cancelAnimationFrame(frame);
      picture.dataset.turning = "true";
      frame = requestAnimationFrame((now) => {
        const more = advance?.(now);
        paint();
        if (more) repaint(advance);
        else picture.dataset.turning = "false";
      });
    };

    /** @param {Turn} goal */
    const swingTo = (goal) => {
      const [halfTurns, turnAt] = swingBetween(rotation, goal);
      const duration = prefersStillness() ? 0 : HALF_TURN_MS * halfTurns;
      const began = performance.now();
      repaint((now) => {
        const share = duration ? Math.min(1, (now - began) / duration) : 1;
        rotation = turnAt((1 - Math.cos(Math.PI * share)) / 2);
        return share < 1;
      });
    };

    const report = () => {
      grabbed = undefined;
      shell.send("turned", { to: rotation });
    };

    shell.listeners.push(({ extra }) => {
      if (extra.order !== order) swingTo(extra.rotation);
      else if (extra.narrow !== narrow) paint();
      ({ order, narrow } = extra);
    });
    followPointer(shell, {
      move(path) {
        const [[x0, y0], [x1, y1]] = [path[0], path[path.length - 1]];
        // Twice as fast as the hand, so that one drag across the sphere turns it over.
        const pace = 2 / shell.view.extra.panes.radius;
        rotation = rolled((grabbed ??= rotation), pace * (x1 - x0), pace * (y1 - y0));
        repaint();
      },
      drop: report,
      grabs(point) {
        const { centre, radius } = shell.view.extra.panes;
        return !narrow || distance(point, centre) < radius; // A phone is nearly filled, and must still scroll.
      },
    });
    shell.stage.svg.addEventListener("pointercancel", report);
    followKeys(shell, (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return false;
      rotation = rolled(rotation, KEY_ANGLE * arrow[0], KEY_ANGLE * arrow[1]);
      repaint();
      report();
      return true;
    });
    signal.addEventListener("abort", () => cancelAnimationFrame(frame));
    paint();
    shell.reportSight();
    shell.open();
  },
};
