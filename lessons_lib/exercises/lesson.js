/** The name card's script. It also describes matplotlib's charts, which Jupyter leaves mute. */
import { Shell } from "../widgets/shell/shell.js";

/**
 * @param {HTMLImageElement} chart
 * @param {string} sentence With fields for the labels of the axes, which the cell's code gives.
 */
function describeChart(chart, sentence) {
  const code = chart.closest(".jp-Cell")?.textContent ?? "";
  chart.alt ||= sentence.replace(
    /\{([xy])\}/g,
    (_field, axis) => code.match(new RegExp(`${axis}label\\("(.*?)"`))?.[1] ?? axis,
  );
}

export default {
  /** @param {import("../widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Shell(context, "lesson");
    shell.open();
    const describeAll = () => {
      const notebook = shell.root.closest(".jp-Notebook");
      for (const chart of notebook?.querySelectorAll(".jp-RenderedImage img") ?? []) {
        describeChart(/** @type {HTMLImageElement} */ (chart), shell.view.extra.chart);
      }
    };
    // An image's `load` does not bubble, but it can be caught on its way down.
    document.addEventListener("load", describeAll, { capture: true, signal: context.signal });
    describeAll();
  },
};
