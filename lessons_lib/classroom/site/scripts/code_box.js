/** The box in which a student changes a cell's code, or writes their own. */
import { all } from "./site.js";

const SAVE_AFTER_MS = 250;

export class CodeBox {
  /**
   * @param {HTMLElement} element Holds the box and its buttons.
   * @param {import("./cells.js").Cell} cell
   * @param {{save: (source: string) => void, run: (box: CodeBox) => void, stop: () => void, reset: () => void}} actions
   */
  constructor(element, cell, actions) {
    const part = (/** @type {string} */ selector) => all(selector, element)[0];
    this.element = element;
    this.cell = cell;
    this.text = /** @type {HTMLTextAreaElement} */ (part("textarea"));
    this.buttons = /** @type {HTMLButtonElement[]} */ (all(".run, .reset", element));
    this.stop = part(".stop");
    this.stale = part(".stale");
    this.full = part(".full");
    this.save = actions.save;
    this.timer = 0;
    this.text.oninput = () => {
      this.fit();
      this.timer ||= window.setTimeout(() => this.flush(), SAVE_AFTER_MS);
    };
    this.text.onblur = () => this.flush();
    this.text.onkeydown = (event) => {
      if (event.key !== "Enter" || !event.shiftKey) return;
      event.preventDefault();
      part(".run").click();
    };
    part(".run").onclick = () => {
      this.flush();
      actions.run(this);
    };
    part(".reset").onclick = actions.reset;
    this.stop.onclick = actions.stop;
    this.show(cell.given);
  }

  /** Save what has been typed since the last time. */
  flush() {
    if (this.timer) this.save(this.text.value);
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {string} source It replaces whatever was being typed. */
  show(source) {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.text.value !== source) this.text.value = source;
    this.fit();
  }

  /** @param {boolean} isLocked */
  lock(isLocked) {
    this.text.readOnly = isLocked;
    for (const button of this.buttons) button.disabled = isLocked;
  }

  fit() {
    const { value, maxLength } = this.text;
    this.text.rows = value.split("\n").length + 1;
    this.stale.hidden = value === this.cell.lastRun;
    this.full.hidden = value.length < maxLength;
  }
}
