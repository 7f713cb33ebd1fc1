/** A lesson's page: it starts Python, runs the cells in turn, and keeps the bar up to date. */
import { Cell } from "./cells.js";
import { noteProgress } from "./progress.js";
import { Widgets } from "./widgets.js";

const PATIENCE_MS = 120_000;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const notice = byId("lessons-notice");
/** @type {Record<string, string>} */
const notices = JSON.parse(notice.dataset.texts ?? "");

/** @type {Worker | undefined} */
let worker;
/** @type {{cell: Cell, source: string}[]} The first of these is running. */
let waiting = [];
let timer = 0;
let isLive = false;

/**
 * Show the notice of this name, or with "" none.
 * @param {string} state
 */
function announce(state) {
  if (notice.dataset.state === "unsaved") return;
  notice.dataset.state = state;
  notice.textContent = notices[state] ?? "";
}

/** @type {import("./widgets.js").Post} */
function post(message, buffers = []) {
  worker?.postMessage({ text: JSON.stringify(message), buffers });
}

/** One cell at a time, so that a tap on an early widget need not wait for the last cell. */
function runNext() {
  const [{ cell, source }] = waiting;
  cell.begin(source);
  post({ kind: "run", cell: cells.indexOf(cell), source });
}

/**
 * @param {Cell} cell
 * @param {string} source
 */
function run(cell, source) {
  if (waiting.push({ cell, source }) === 1) runNext();
}

/** A new Python, which runs the code as the lesson gave it: a change might never finish. */
function start() {
  worker?.terminate();
  const own = new Worker(new URL(`worker.js${new URL(import.meta.url).search}`, import.meta.url), { type: "module" });
  const widgets = new Widgets(post);
  [worker, waiting, isLive] = [own, [], false];
  own.onerror = () => isLive || announce("failed");
  own.onmessage = async ({ data: { text, buffers } }) => {
    const message = JSON.parse(text);
    const cell = cells[message.cell];
    if (message.id) widgets.receive(message, buffers);
    else if (message.kind === "failed") announce("failed");
    else if (message.kind === "printed") cell?.print(message.text);
    else if (message.kind === "error") cell?.print(message.text, "failure");
    else if (message.kind === "shown") cell?.show(message.data, widgets);
    else if (cell) {
      clearTimeout(timer);
      const finished = cell.finish();
      waiting.shift();
      if (waiting.length) runNext();
      if (!isLive) announce("running");
      await finished;
      if (waiting.length || own !== worker) return;
      isLive = true;
      announce("");
      showProgress();
    }
  };
  announce("starting");
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.dataset.state === "starting" && announce("slow"), PATIENCE_MS);
  for (const cell of cells) {
    // A widget whose Python has gone must not seem to take an answer.
    cell.outputs.inert = Boolean(cell.outputs.querySelector(".ll"));
    if (cell.stop) cell.stop.hidden = true;
    run(cell, cell.given);
  }
}

function showProgress() {
  const card = /** @type {HTMLElement | null} */ (document.querySelector("[data-student]"));
  if (!card) return;
  const student = card.dataset.student ?? "";
  const count = Number(card.dataset.solved);
  card.id = "card";
  Object.assign(byId("student"), { textContent: student, hidden: !student });
  byId("solved").textContent = String(count);
  document.querySelector("header progress")?.setAttribute("value", String(count));
  // While the card asks who is there, the index goes on showing whoever worked last.
  if (isLive && !document.querySelector(".ll-asking")) {
    noteProgress(student, document.body.dataset.address?.split("/").pop() ?? "", count);
  }
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = followTheme;
function followTheme() {
  document.body.dataset.jpThemeLight = String(!dark.matches); // Widgets look where Jupyter says it.
}

const cells = [...document.querySelectorAll(".cell.code")].map(
  (element) => new Cell(/** @type {HTMLElement} */ (element), { run, stop: start, unsaved: () => announce("unsaved") }),
);
followTheme();
byId("insecure").hidden = isSecureContext;
if (!document.getElementById("old")) {
  new BroadcastChannel(`lessons trouble ${new URL("..", import.meta.url).pathname}`).onmessage = ({ data }) => {
    if (data === "unsaved") announce(data);
  };
  new MutationObserver(showProgress).observe(document.querySelector("main") ?? document, {
    subtree: true,
    attributeFilter: ["data-busy"],
  });
  // A browser may freeze a page that is left, to come back to. Its Python would keep its memory,
  // miss the other lessons' saves, and might hold the store of work against the next lesson.
  addEventListener("pagehide", () => worker?.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && start());
  byId("start").onclick = start;
  start();
}
