/** A cell of code on the page: its outputs, and the box in which a student may change it. */

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const VERSION = 1;
const EDITS = `Bridges and Sprouts code ${location.pathname}`;

/** @returns {Record<string, string>} Each changed source, by the source that the lesson gave. */
function edits() {
  try {
    const stored = JSON.parse(localStorage.getItem(EDITS) ?? "{}");
    return stored.version === VERSION ? stored.edits : {};
  } catch {
    return {};
  }
}

export class Cell {
  /**
   * @param {HTMLElement} element
   * @param {{run: (cell: Cell, source: string) => void, stop: () => void, unsaved: () => void}} page
   */
  constructor(element, page) {
    const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (element.querySelector(name));
    this.given = element.dataset.source ?? "";
    this.lastRun = this.given;
    this.outputs = part(".outputs");
    this.box = element.querySelector("details textarea");
    this.stop = part(".stop");
    this.stale = part(".stale");
    this.views = new AbortController();
    /** @type {HTMLElement} Outputs gather here, so that the old stay until the new are ready. */
    this.fresh = document.createElement("div");
    /** @type {Promise<unknown>[]} */
    this.drawing = [];
    const { box } = this;
    if (!(box instanceof HTMLTextAreaElement)) return;
    const changed = () => {
      box.rows = box.value.split("\n").length + 1;
      this.stale.hidden = box.value === this.lastRun;
    };
    box.value = edits()[this.given] ?? this.given;
    box.oninput = () => {
      changed();
      const all = { ...edits(), [this.given]: box.value === this.given ? undefined : box.value };
      try {
        localStorage.setItem(EDITS, JSON.stringify({ version: VERSION, edits: all }));
      } catch {
        page.unsaved();
      }
    };
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || !event.shiftKey) return;
      event.preventDefault();
      part(".run").click();
    };
    part(".run").onclick = () => {
      this.stop.hidden = false;
      page.run(this, box.value);
    };
    part(".restore").onclick = () => {
      box.value = this.given;
      box.dispatchEvent(new Event("input"));
      page.run(this, this.given);
    };
    this.stop.onclick = page.stop;
    changed();
  }

  /** @param {string} source */
  begin(source) {
    this.views.abort();
    this.views = new AbortController();
    this.fresh = document.createElement("div");
    this.drawing = [];
    this.lastRun = source;
    if (this.box instanceof HTMLTextAreaElement) this.stale.hidden = this.box.value === source;
  }

  /**
   * @param {string} text
   * @param {string} [look] A class.
   */
  print(text, look = "printed") {
    const last = this.fresh.lastElementChild;
    if (last?.className === look) last.append(text);
    else this.fresh.append(Object.assign(document.createElement("pre"), { className: look, textContent: text, tabIndex: 0 }));
  }

  /**
   * @param {Record<string, any>} data What Python displayed, by its types.
   * @param {import("./widgets.js").Widgets} widgets
   */
  show(data, widgets) {
    const id = data[WIDGET_VIEW]?.model_id;
    if (id && !widgets.canShow(id)) return this.print(document.body.dataset.foreign ?? "");
    if (!id && !data["text/html"]) return this.print(`${data["text/plain"] ?? ""}\n`);
    const place = this.fresh.appendChild(document.createElement("div"));
    if (id) this.drawing.push(widgets.show(id, place, this.views.signal));
    else Object.assign(place, { className: "still", innerHTML: data["text/html"] });
  }

  async finish() {
    const { fresh, drawing } = this;
    await Promise.all(drawing);
    if (fresh === this.fresh) this.outputs.replaceChildren(...fresh.children);
    this.outputs.inert = false;
    if (this.stop) this.stop.hidden = true;
  }
}
