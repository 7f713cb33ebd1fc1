/** A lesson's page: it starts the lesson unasked, says how that is going, and follows links. */
import { startWhenReady, treatAsLesson, waitForTheKernel, when } from "../../../jupyter/lesson.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const START_LABEL = "[data-jp-item-name=start-lesson] .jp-ToolbarButtonComponent-label";
const PATIENCE_MS = 120_000;
const home = new URL(".", import.meta.url);
const notice = /** @type {HTMLElement} */ (document.getElementById("lessons-notice"));
const link = /** @type {HTMLAnchorElement} */ (document.getElementById("lessons-home"));
const editions = JSON.parse(notice.dataset.texts ?? "");
const folder = new URLSearchParams(location.search).get("path")?.split("/")[0] ?? "";
const language = Object.hasOwn(editions, folder) ? folder : "en";
/** @type {Record<string, string>} */
const texts = editions[language];

/**
 * Show the notice's text of this name, or with "" none.
 * @param {string} state
 */
function announce(state) {
  notice.dataset.state = state;
  notice.textContent = texts[state] ?? "";
}

function isStarting() {
  return ["starting", "slow"].includes(notice.dataset.state ?? "");
}

/**
 * A live widget ends with its kernel, so a saved notebook keeps only the still picture.
 * @param {any} contents JupyterLab's contents manager.
 */
function saveOnlyStills(contents) {
  const save = contents.save.bind(contents);
  contents.save = (/** @type {string} */ path, /** @type {any} */ model) => {
    const text = JSON.stringify(model, (key, value) => (key === WIDGET_VIEW ? undefined : value));
    return save(path, JSON.parse(text));
  };
}

/**
 * Open other lessons in this tab. Each new tab would hold another Python in a tablet's memory.
 * @param {any} panel
 */
function stayInOneTab(panel) {
  const open = window.open.bind(window);
  window.open = (address = "", ...options) => {
    const url = new URL(address, location.href);
    if (!url.href.startsWith(home.href)) return open(address, ...options);
    // The site has no file browser or text editor: the index stands in for them.
    const path = url.searchParams.get("path");
    const next = path?.endsWith(".ipynb") ? `?path=${encodeURIComponent(path)}` : link.href;
    panel.context.save().finally(() => location.assign(next));
    return null;
  };
}

new BroadcastChannel(`lessons trouble ${home.pathname}`).onmessage = ({ data }) => {
  if (data === "unsaved" || isStarting()) announce(data);
};
link.href = new URL(texts.index, home).href;
link.textContent = texts.home;
link.lang = notice.lang = language;
announce("starting");
setTimeout(() => isStarting() && announce("slow"), PATIENCE_MS);
const app = await when(() => /** @type {any} */ (window).jupyterapp);
saveOnlyStills(app.serviceManager.contents);
const panel = await when(() => app.shell.currentWidget);
await panel.context.ready;
panel.node.lang = language;
when(() => panel.node.querySelector(START_LABEL)).then((label) => (label.innerText = texts.start));
stayInOneTab(panel);
waitForTheKernel(app);
await treatAsLesson(panel);
await startWhenReady(app, panel, () => isStarting() && announce("running"));
if (isStarting() || notice.dataset.state === "running") announce("");
