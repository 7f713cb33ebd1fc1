/** A lesson's page: its cells, the student's own code, and the bar at the top. */
import { Cell } from "./cells.js";
import { OwnCode } from "./own_code.js";
import { noteProgress } from "./progress.js";
import { Runner } from "./running.js";
import { all, byId } from "./site.js";

/** @param {boolean} isLive */
function showInBar(isLive) {
  const [card] = all("[data-student]");
  if (!card) return;
  const student = card.dataset.student ?? "";
  const count = Number(card.dataset.solved);
  card.id = "card";
  Object.assign(byId("student"), { textContent: student, hidden: !student });
  byId("solved").textContent = String(count);
  document.querySelector("header progress")?.setAttribute("value", String(count));
  // While the card asks who is there, the index goes on showing whoever worked last.
  if (isLive && !document.querySelector(".ll-asking")) noteProgress(student, document.body.dataset.name ?? "", count);
}

/** @param {AbortSignal} signal Ends with the page. */
export function openLesson(signal) {
  const cells = all("main .cell[data-source]").map((element) => new Cell(element.dataset.source ?? "", all(".outputs", element)));
  let runner = new Runner(cells, signal);

  const run = async () => {
    const started = runner;
    await started.start();
    await ownCode.open(started);
    started.announce("");
    if (!started.life.signal.aborted) showInBar(true);
  };
  const restart = () => {
    ownCode.close();
    runner.discard();
    runner = new Runner(cells, signal);
    run();
  };
  const ownCode = new OwnCode(cells, restart);

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => (document.body.dataset.jpThemeLight = String(!dark.matches)); // Widgets look where Jupyter says it.
  dark.addEventListener("change", followTheme, { signal });
  followTheme();
  const observer = new MutationObserver(() => showInBar(runner.state === ""));
  observer.observe(all("main")[0], { subtree: true, attributeFilter: ["data-busy"] });
  signal.addEventListener("abort", () => observer.disconnect());
  byId("insecure").hidden = isSecureContext;
  byId("start").onclick = restart;
  run();
}
