/** Joining a class: the code, a name, and for someone who has joined before, their word. */
import { amend, membership, seat } from "../../../coursework/students/members.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const box = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`));
/** @type {Record<string, string>} */
const words = JSON.parse(document.querySelector("main")?.dataset.words ?? "");
let room = "";
let lesson = "/";
let isAsking = false;

/** @param {string} step */
function show(step) {
  for (const each of ["code", "name", "word", "ready"]) byId(each).hidden = each !== step;
  if (step === "word") box("word").focus();
}

/**
 * @param {object} details
 * @returns {Promise<any>} Nothing, if it was refused.
 */
async function ask(details) {
  if (isAsking) return undefined;
  isAsking = true;
  const body = JSON.stringify({ code: box("code").value, ...details });
  const asking = fetch("/live/", { method: "POST", body, signal: AbortSignal.timeout(10_000) });
  const reply = await asking.then((answer) => answer.json()).catch(() => ({ refusal: words.offline }));
  isAsking = false;
  byId("said").textContent = reply.refusal ?? "";
  return reply.refusal ? undefined : reply;
}

async function look() {
  const reply = await ask({});
  if (!reply) return;
  ({ room, lesson } = reply);
  /** @type {HTMLElement} */ (document.querySelector("h1")).textContent = room;
  const buttons = reply.names.map((/** @type {string} */ name) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
    button.onclick = ({ detail }) => detail < 2 && join(name);
    return button;
  });
  byId("names").replaceChildren(...buttons);
  show("name");
}

/**
 * @param {string} name
 * @param {string} [word]
 */
async function join(name, word = "") {
  try {
    amend(() => {});
  } catch {
    byId("said").textContent = words.unsaved;
    return;
  }
  const keys = Object.values(membership().members).map(({ key }) => key).slice(-100);
  const reply = await ask({ name, word, keys });
  if (!reply) return;
  if (reply.asks) {
    byId("back").textContent = words.back.replace("{name}", () => reply.asks);
    box("name").value = reply.asks;
    show("word");
    return;
  }
  amend(({ members }) => {
    delete members[reply.id];
    members[reply.id] = { key: reply.key, name: reply.name, room, code: box("code").value, unsent: true };
  });
  seat(reply.id);
  byId("start").setAttribute("href", lesson);
  if (!reply.word) return byId("start").click();
  byId("welcome").textContent = words.welcome.replace("{name}", () => reply.name);
  byId("secret").textContent = reply.word;
  show("ready");
}

/** @type {Record<string, () => unknown>} */
const steps = { code: look, name: () => join(box("name").value), word: () => join(box("name").value, box("word").value) };
addEventListener("submit", (event) => {
  event.preventDefault();
  steps[/** @type {Element} */ (event.target).id]();
});
byId("other").onclick = () => {
  show("name");
  box("name").focus();
};
// A double click on a name must not skip the word.
byId("start").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
box("code").value = new URLSearchParams(location.search).get("code") ?? "";
if (box("code").value) look();
