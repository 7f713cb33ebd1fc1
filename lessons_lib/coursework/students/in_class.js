/** The name card's part in a live class: the lines to the teacher, and what they put on the page. */
import { html, setText } from "../../core/widgets/shell/dom.js";
import { amend, membership, seat, seatedHere } from "./members.js";
import { Line } from "./socket.js";

/** @typedef {import("../../core/widgets/shell/shell.js").Shell} Shell */

/** A note in the corner, and the two things that can cover the lesson. */
class Notices {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.corner = html("aside", "ll-class", document.body);
    this.status = html("span", "", this.corner);
    this.status.role = "status";
    this.link = html("a", "", this.corner);
    this.buttons = html("span", "", this.corner);
    this.sheet = html("dialog", "ll-class-sheet", document.body);
    this.eyes = html("dialog", "ll-class-eyes", document.body);
    this.eyes.oncancel = (event) => event.preventDefault();
    this.eyes.onclose = () => shell.view.extra.class.eyes && this.eyes.showModal();
    this.listed = this.opened = "";
    /** @type {Set<string>} What has already opened by itself. */
    this.called = new Set();
    shell.signal.addEventListener("abort", () => [this.corner, this.sheet, this.eyes].forEach((part) => part.remove()));
  }

  /**
   * @param {Line["state"]} state
   * @param {string} room
   */
  show(state, room) {
    const { words, eyes, lesson, guests } = this.shell.view.extra.class;
    this.corner.dataset.state = state;
    setText(this.status, { in: words.in || `✓ ${room}`, offline: words.offline, out: words.out }[String(state)] ?? "");
    setText(this.link, state === "out" ? words.join : lesson ? words.lesson.replace("{lesson}", lesson.title) : "");
    const code = Object.values(membership().members).at(-1)?.code ?? "";
    this.link.href = lesson?.address ?? `/?${new URLSearchParams({ code })}`;
    if (this.listed !== JSON.stringify(guests)) this.list(guests);
    setText(this.eyes, words.eyes);
    if (eyes && !this.eyes.open) this.eyes.showModal();
    if (!eyes) this.eyes.close();
  }

  /** @param {Record<string, {id: string, title: string, calls: boolean}>} guests */
  list(guests) {
    this.listed = JSON.stringify(guests);
    this.buttons.replaceChildren();
    if (!Object.values(guests).some(({ id }) => id === this.opened)) this.sheet.close();
    for (const [name, { id, title, calls }] of Object.entries(guests)) {
      const button = html("button", "", this.buttons);
      setText(button, title);
      button.onclick = () => {
        if (this.opened !== id) {
          this.opened = id;
          this.sheet.replaceChildren();
          this.sheet.ariaLabel = title;
          const bar = html("header", "", this.sheet);
          setText(html("b", "", bar), title);
          const close = html("button", "", bar);
          setText(close, this.shell.view.extra.class.words.close);
          close.onclick = () => this.sheet.close();
          this.shell.embed(name, html("div", "", this.sheet));
        }
        if (!this.sheet.open) this.sheet.showModal();
      };
      if (calls && !this.called.has(id) && !this.eyes.open) button.click();
      this.called.add(id);
    }
  }
}

/**
 * It does nothing on a device where nobody has joined a class.
 * @param {Shell} shell
 */
export function takePartInClass(shell) {
  if (!Object.keys(membership().members).length) return;
  const { model, signal } = shell;
  const notices = new Notices(shell);
  /** @type {Map<string, Line>} */
  const lines = new Map();
  let present = "";
  // Whoever is on the screen by the time that it arrives, it must be heard.
  /** @type {(action: string, details: object) => void} */
  const tell = (action, details) => shell.tell(action, { ...details, sitting: undefined });
  /** @type {(student: string, unsent: boolean) => void} */
  const note = (student, unsent) => {
    const member = membership().members[student];
    if (member && member.unsent !== unsent) amend(({ members }) => (members[student].unsent = unsent));
  };

  const update = () => {
    if (signal.aborted) return;
    const { members } = membership();
    const { ids, lesson: elsewhere } = shell.view.extra.class;
    const now = Object.keys(members).findLast((student) => ids.includes(student)) ?? "";
    if (now !== present) seat((present = now));
    for (const [student, line] of lines) {
      if (members[student]?.key === line.key && (student === present || members[student].unsent)) continue;
      lines.delete(student);
      line.close();
    }
    for (const [student, { key, unsent }] of Object.entries(members)) {
      const hear = (/** @type {string | null} */ text) => tell("class_message", { student, text });
      if (!lines.has(student) && (student === present || unsent)) lines.set(student, new Line(key, { hear, changed: update }));
      lines.get(student)?.attend(student === present && !document.hidden && !elsewhere);
    }
    notices.show(lines.get(present)?.state ?? "out", members[present]?.room ?? "");
  };

  model.on("msg:custom", ({ student, text, settled, saved }) => {
    if (signal.aborted) return;
    if (saved && present) note(present, true);
    if (text) lines.get(student)?.send(text);
    if (settled) note(student, false);
    if (settled && student !== present) update();
  });
  shell.listeners.push(update);
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("offline", () => lines.forEach((line) => line.state === "in" && line.drop()), { signal });
  signal.addEventListener("abort", () => lines.forEach((line) => line.close()));
  const seated = seatedHere();
  if (seated) tell("class_seat", { student: seated, name: membership().members[seated].name });
}
