/** The script of the three pads. It adds a table of cases, or a model answer. */
import { html, setText } from "../../core/widgets/shell/dom.js";
import { Shell } from "../../core/widgets/shell/shell.js";

/**
 * @param {HTMLTableElement} table
 * @param {string} caption
 * @param {string[][]} rows The first is the headings.
 */
function fillTable(table, caption, rows) {
  table.replaceChildren();
  setText(table.createCaption(), caption);
  rows.forEach((cells, index) => {
    const row = table.insertRow();
    for (const cell of cells) setText(html(index ? "td" : "th", "", row), cell);
  });
}

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, `pad ll-${context.model.get("view").extra.name}`);
    const cases = html("div", "ll-own-cases");
    const table = html("table", "ll-cases", cases);
    cases.tabIndex = 0; // It may scroll.
    cases.role = "group";
    const model = html("div", "ll-prose ll-model");
    shell.listeners.push(({ extra }) => {
      if (extra.table?.length) {
        fillTable(table, extra.caption, extra.table);
        cases.ariaLabel = extra.caption;
        if (!cases.parentElement) shell.root.prepend(cases);
      }
      // Python has escaped it, and it is the teacher's text, never the student's.
      model.innerHTML = extra.model ?? "";
      if (extra.model) shell.below.element.firstElementChild?.querySelector(".ll-field")?.append(model);
      else model.remove();
    });
    shell.open();
  },
};
