/** The vertices, names and face numbers of one of the sphere's two pictures, kept apart. */
import { svg } from "../../core/widgets/shell/dom.js";
import { distance } from "../../core/widgets/shell/stage.js";

/**
 * @typedef {import("../../core/widgets/shell/stage.js").Point} Point
 * @typedef {{at: Point, name: string, loop: number}} Dot `loop` is how far its smallest reaches.
 */

export class Lettering {
  /** @param {number} least The smallest size of letters. */
  constructor(least) {
    this.least = least;
    /** @type {[at: Point, radius: number][]} */
    this.taken = [];
    /** @type {{parent: Element, name: string, at: Point, clear: number, size: number}[]} */
    this.waiting = [];
  }

  /**
   * A vertex shrinks in a crowd, or to uncover its loop. Its name then moves out beside it.
   * @param {Element} parent
   * @param {Dot[]} all
   */
  vertices(parent, all) {
    for (const dot of all) {
      const { at, name, loop } = dot;
      const gaps = all.map((other) => (other === dot ? loop : distance(other.at, at)));
      const short = name !== "" && [...name].length <= 2;
      const r = Math.max(3, Math.min(short ? 13 : 9, 0.42 * Math.min(...gaps)));
      addShape(parent, "circle", short ? "ll-vertex" : "ll-spot", { cx: at[0], cy: at[1], r });
      this.taken.push([at, r]);
      const clear = Math.max(r, loop < 20 ? loop : 0);
      if (short && r >= Math.max(7, 0.65 * this.least)) inscribe(parent, "", name, at, 1.2 * r);
      else this.waiting.push({ parent, name, at, clear, size: short ? 14 : 19 });
    }
  }

  /** Write the names that stand beside their vertices. They go last, having most choice. */
  finish() {
    for (const { parent, name, at, clear, size } of this.waiting) {
      // A long name keeps above or below its vertex. Beside it, it would lie across it.
      const places = around(at, clear + 0.5 * size + 2).filter(([x]) => [...name].length <= 2 || Math.abs(x - at[0]) < 1);
      const place = places.find((point) => this.claim(point, 0.5 * size));
      if (place) inscribe(parent, "ll-halo", name, place, size);
    }
  }

  /**
   * Write a face's number in the roomiest of these places that is still free.
   * @param {Element} parent
   * @param {number} number
   * @param {[room: number, at: Point][]} places
   */
  number(parent, number, places) {
    const roomy = places.filter(([room]) => room > 3).sort((a, b) => b[0] - a[0]);
    for (const scale of [1, 0.6]) {
      for (const [room, at] of roomy) {
        const size = Math.max(12, this.least, scale * Math.min(26, 9 + room));
        const tries = [at, ...around(at, Math.min(20, 0.5 * room))];
        const place = tries.find((point) => this.claim(point, 0.45 * size));
        if (!place) continue;
        inscribe(parent, "ll-halo ll-number", String(number), place, size);
        return;
      }
    }
  }

  /**
   * Take this disc of the picture, unless something is there already.
   * @param {Point} at
   * @param {number} radius
   */
  claim(at, radius) {
    const free = this.taken.every(([other, size]) => distance(other, at) >= size + radius);
    if (free) this.taken.push([at, radius]);
    return free;
  }
}

/**
 * Eight points at this distance, the one straight above first.
 * @param {Point} at
 * @param {number} reach
 * @returns {Point[]}
 */
function around([x, y], reach) {
  const angles = [6, 7, 5, 0, 4, 1, 3, 2].map((eighth) => (eighth * Math.PI) / 4);
  return angles.map((angle) => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
}

/**
 * @param {Element} parent
 * @param {string} className
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 */
function inscribe(parent, className, text, [x, y], size) {
  const attributes = { x, y: y + 0.35 * size, style: `font-size: max(${size}px, var(--ll-least, 0px))` };
  addShape(parent, "text", className, attributes).textContent = text;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 * @param {Record<string, string | number>} attributes
 */
export function addShape(parent, tag, className, attributes) {
  const element = svg(tag, className, parent);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
