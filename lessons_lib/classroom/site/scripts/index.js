/** The index: each lesson's progress, and an early start for Python. */
import { offerEarlierCode } from "./earlier_code.js";
import { progress } from "./progress.js";
import { warmUp } from "./python.js";
import { all, byId } from "./site.js";

export function openIndex() {
  warmUp();
  const { student, solved } = progress();
  byId("student").textContent = student;
  for (const bar of /** @type {HTMLProgressElement[]} */ (all("progress"))) {
    bar.value = solved[bar.dataset.name ?? ""] ?? 0;
    bar.parentElement?.toggleAttribute("hidden", !bar.value);
    bar.nextElementSibling?.replaceChildren(`${bar.value}/${bar.max}`);
  }
  offerEarlierCode(byId("earlier"));
}
