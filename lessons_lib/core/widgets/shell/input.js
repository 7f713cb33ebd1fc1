/** Taps, drags and the keyboard's cursor on a widget's picture. */
import { html, setText, svg, swallow } from "./dom.js";
import { distance } from "./stage.js";

/**
 * @typedef {import("./stage.js").Point} Point
 * @typedef {import("./shell.js").Shell} Shell
 * @typedef {object} Dragging
 * @property {(path: Point[]) => void} [move] Called as the pointer moves, with its whole path.
 * @property {(path: Point[]) => void} drop
 * @property {(point: Point) => boolean} [grabs] Where it says no, a finger may scroll the page.
 */

const FINGER_PIXELS = 22;
const SLIP_PIXELS = 8;

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * How far from a target a finger may land, in the scene's units.
 * @param {Shell} shell
 */
export function reachOf(shell) {
  return shell.stage.units(FINGER_PIXELS);
}

/**
 * Whether a finger here means to start from a vertex, a spot or the like.
 * @param {Shell} shell
 * @param {Point} point
 * @param {string} kind
 */
export function isAt(shell, point, kind) {
  return Boolean(shell.stage.nearest(point, kind, 1.5 * reachOf(shell)));
}

/**
 * Send a tap as the action `tap(at, reach)`. A longer movement goes to `dragging`.
 * @param {Shell} shell
 * @param {Dragging} [dragging] Without it, a finger that moves scrolls the page.
 */
export function followPointer(shell, dragging) {
  const { stage } = shell;
  /** @type {{id: number, path: Point[], moved: boolean, holds: boolean} | null} */
  let press = null;
  const wipe = () => stage.overlay.querySelector(".ll-ink")?.remove();
  stage.svg.classList.add(dragging ? "ll-draggable" : "ll-tappable");
  stage.svg.classList.toggle("ll-scrolls", Boolean(dragging?.grabs));
  shell.listeners.push(() => press ?? wipe());

  stage.svg.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    if (stage.animation) {
      stage.stop();
      shell.show();
    }
    stage.svg.setPointerCapture(event.pointerId);
    stage.svg.classList.remove("ll-keyed");
    const point = stage.pointOf(event);
    const holds = event.pointerType !== "touch" || (dragging?.grabs?.(point) ?? true);
    press = { id: event.pointerId, path: [point], moved: false, holds };
  });
  stage.svg.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const between = event.getCoalescedEvents?.() ?? [];
    for (const each of between.length ? between : [event]) {
      const point = stage.pointOf(each);
      press.path.push(point);
      press.moved ||= distance(point, press.path[0]) > stage.units(SLIP_PIXELS);
    }
    const [[x, y], [u, v]] = [press.path[0], press.path[press.path.length - 1]];
    press.holds ||= press.moved && Math.abs(u - x) > Math.abs(v - y);
    if (press.moved && press.holds) dragging?.move?.(press.path);
  });
  stage.svg.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { path, moved, holds } = press;
    press = null;
    if (moved && holds) dragging?.drop(path);
    else if (!moved) shell.send("tap", { at: path[0], reach: reachOf(shell) });
  });
  stage.svg.addEventListener("pointercancel", (event) => {
    if (press?.id !== event.pointerId) return;
    press = null;
    shell.show();
  });
  // A stroke must neither scroll nor start a fling, which would swallow the next tap.
  const hold = (/** @type {Event} */ event) => press?.holds && event.cancelable && event.preventDefault();
  if (dragging) stage.svg.addEventListener("touchmove", hold, { passive: false });
  // Jupyter would otherwise take a drag as one of the whole cell.
  stage.svg.addEventListener("mousedown", (event) => {
    swallow(event);
    stage.svg.focus({ preventScroll: true });
  });
}

/**
 * The arrow keys go through the view's targets; Enter or Space sends `tap(target)`.
 * @param {Shell} shell
 * @param {(event: KeyboardEvent) => boolean} [first] Sees each key first; true if it used it.
 */
export function followKeys(shell, first) {
  const { stage } = shell;
  const ring = svg("circle", "ll-cursor", stage.overlay);
  const voice = html("p", "ll-voice", shell.root);
  const help = html("p", "ll-keys", stage.svg.parentElement ?? shell.root);
  let current = "";
  voice.ariaLive = "polite";
  stage.svg.tabIndex = 0;
  stage.svg.setAttribute("role", "application");

  const draw = () => {
    const { targets, extra } = shell.view;
    if (!targets.includes(current)) current = targets[0] ?? "";
    const target = stage.target(current);
    stage.svg.querySelector(".ll-current")?.classList.remove("ll-current");
    target?.element.classList.add("ll-current");
    ring.setAttribute("cx", String(target?.at[0] ?? 0));
    ring.setAttribute("cy", String(target?.at[1] ?? 0));
    ring.setAttribute("r", String(target ? Math.max(16, target.radius + 11) : 0));
    setText(help, extra.keys ?? "");
    stage.svg.ariaDescription = extra.keys ?? "";
    const keyed = stage.svg.classList.contains("ll-keyed");
    setText(voice, (keyed && target?.element.dataset.name) || "");
  };
  const showCursor = () => {
    stage.svg.classList.add("ll-keyed");
    draw();
  };
  shell.listeners.push(draw);
  stage.svg.addEventListener("keyup", (event) => event.key === "Tab" && showCursor());
  stage.svg.addEventListener("keydown", (event) => {
    const { targets, extra } = shell.view;
    const arrow = ARROWS[event.key];
    if (first?.(event)) {
      swallow(event);
    } else if (arrow && targets.length) {
      swallow(event);
      const index = targets.indexOf(current) + arrow[0] + arrow[1] * (extra.columns ?? 1);
      current = targets[(index + targets.length) % targets.length];
      showCursor();
    } else if (event.key === "Enter" || event.key === " ") {
      swallow(event);
      showCursor();
      if (current) shell.send("tap", { target: current });
    }
  });
}

/**
 * Backspace and Ctrl+Z on the picture send `undo`.
 * @param {Shell} shell
 */
export function followUndoKeys(shell) {
  shell.stage.svg.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" || (event.key === "z" && (event.ctrlKey || event.metaKey))) {
      swallow(event);
      shell.send("undo");
    }
  });
}
