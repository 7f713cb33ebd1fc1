/** The teacher's page and the projector. The server sends HTML, and each control says what it does. */
import { Widgets } from "../../site/scripts/widgets.js";

const token = new URLSearchParams(location.search).get("token") ?? "";
const said = /** @type {HTMLElement} */ (document.getElementById("said"));
/** @type {Record<string, any>} Parts that have come, and are not yet shown. */
const waiting = {};
/** @type {WebSocket} */
let socket;
let isPressing = false;
/** @type {HTMLFormElement | undefined} It is cleared if the server takes it. */
let submitted;
/** @type {any[]} */
let steppers = [];
let stepping = new AbortController();

/** @param {{said: string, wrong?: boolean}} reply */
function say(reply) {
  said.textContent = reply.said;
  said.classList.toggle("trouble", Boolean(reply.wrong));
}

/**
 * Replace a part, keeping what is typed, what is unfolded, and the keyboard's place.
 * @param {HTMLElement} part
 * @param {string} html
 */
function replace(part, html) {
  /** @type {(element: Element) => string} */
  const nameOf = (element) => `${element.closest("form")?.dataset.do} ${element.getAttribute("name") ?? (element.id || element.textContent)}`;
  const controls = () => /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("a, button, input:not([type=file]), textarea, select, details")]);
  const before = new Map(controls().map((control) => [nameOf(control), control]));
  const [focused, scrolled] = [document.activeElement, part.querySelector(".scrolls")?.scrollLeft ?? 0];
  const place = controls().findIndex((control) => control === focused);
  part.innerHTML = html;
  part.querySelector(".scrolls")?.scrollTo(scrolled, 0);
  for (const control of controls()) {
    const old = before.get(nameOf(control));
    if (old?.hasAttribute("open")) control.toggleAttribute("open", true);
    const isTyped = old?.matches("input, textarea") ? old.value !== old.defaultValue : old?.matches("form:has(button) select");
    if (old && isTyped) control.value = old.value;
  }
  const same = controls().filter((control) => focused && place >= 0 && nameOf(control) === nameOf(focused));
  (same.includes(controls()[place]) ? controls()[place] : same[0])?.focus({ preventScroll: true });
}

function paint() {
  if (isPressing) return; // A button that was replaced between down and up would take no click.
  const hasNewSlots = "screen" in waiting || "steppers" in waiting;
  steppers = waiting.steppers ?? steppers;
  for (const [name, html] of Object.entries(waiting)) {
    const part = document.getElementById(name);
    if (part) replace(part, html);
    delete waiting[name];
  }
  if (!hasNewSlots) return;
  stepping.abort();
  stepping = new AbortController();
  const widgets = new Widgets(() => {});
  document.querySelectorAll(".slot").forEach((slot, place) => {
    if (!steppers[place]) return;
    slot.replaceChildren();
    widgets.receive({ kind: "comm_open", id: String(place), data: { state: steppers[place] } }, []);
    widgets.show(String(place), /** @type {HTMLElement} */ (slot), stepping.signal);
  });
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/teacher/socket?page=${document.body.className}&token=${token}`);
  socket.onopen = () => say({ said: "" });
  socket.onclose = () => {
    say({ said: said.dataset.lost ?? "", wrong: true });
    setTimeout(connect, 2000);
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    Object.assign(waiting, message.parts);
    paint();
    if (!("said" in message)) return;
    say(message);
    if (submitted && !message.wrong) [...document.forms].find((form) => form.dataset.do === submitted?.dataset.do)?.reset();
    submitted = undefined;
  };
}

/**
 * @param {HTMLElement} control
 * @param {object} [fields]
 */
function send({ dataset }, fields = {}) {
  if (socket.readyState !== WebSocket.OPEN || (dataset.asks && !confirm(dataset.asks))) return;
  socket.send(JSON.stringify({ ...JSON.parse(dataset.do ?? ""), ...fields }));
}

addEventListener("pointerdown", ({ target }) => (isPressing = !(target instanceof HTMLSelectElement)));
for (const name of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(name, () => setTimeout(() => ((isPressing = false), paint())));
}
addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("button, a.button") : null;
  if (control?.closest(".ll") || !(control instanceof HTMLElement)) return;
  if (event.detail > 1) event.preventDefault();
  else if (control.dataset.do) send(control);
});
addEventListener("submit", (event) => {
  event.preventDefault();
  submitted = /** @type {HTMLFormElement} */ (event.target);
  send(submitted, Object.fromEntries(new FormData(submitted)));
});
addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLSelectElement && !target.form?.querySelector("button")) target.form?.requestSubmit();
  if (!(target instanceof HTMLInputElement && target.files?.length)) return;
  const [file] = target.files;
  const query = new URLSearchParams({ token, name: file.name });
  const posting = fetch(`/teacher/restore?${query}`, { method: "POST", body: file, referrerPolicy: "same-origin" });
  say(await posting.then((reply) => reply.json()).catch(() => ({ said: said.dataset.lost, wrong: true })));
  target.value = "";
});
// A clicker steps the proofs on the wall.
addEventListener("keydown", ({ key }) => {
  const which = { ArrowLeft: 1, PageUp: 1, ArrowRight: 2, PageDown: 2 }[key];
  for (const button of which ? document.querySelectorAll(`.ll-stepper .ll-row > button:nth-child(${which})`) : []) {
    if (key.startsWith("Page") || !button.closest(".ll")?.contains(document.activeElement)) /** @type {HTMLElement} */ (button).click();
  }
});
document.body.dataset.jpThemeLight = String(!matchMedia("(prefers-color-scheme: dark)").matches);
connect();
