/** The name card's script. It also tells the other open lessons when to catch up. */
import { Shell } from "../widgets/shell/shell.js";
import { offerNotebook } from "./notebook.js";
import { takePartInClass } from "./in_class.js";

// On the site, the files themselves travel by another way, and may be the later to arrive.
const CATCH_UP_MS = [60, 800];

export default {
  /** @param {import("../widgets/shell/shell.js").Context} context */
  render(context) {
    const { model, signal } = context;
    const shell = new Shell(context, "lesson");
    const otherLessons = new BroadcastChannel("Bridges and Sprouts saved");
    /** @type {number[]} */
    let timers = [];
    const catchUp = () => {
      timers.forEach(clearTimeout);
      timers = CATCH_UP_MS.map((wait) => window.setTimeout(() => shell.tell("sync"), wait));
    };
    model.on("msg:custom", ({ saved }) => saved && !signal.aborted && otherLessons.postMessage(saved));
    otherLessons.onmessage = ({ data }) => data !== model.get("identity") && catchUp();
    // Another browser, or a tablet that slept, sends no word.
    window.addEventListener("focus", catchUp, { signal });
    document.addEventListener("visibilitychange", catchUp, { signal });
    signal.addEventListener("abort", () => {
      timers.forEach(clearTimeout);
      otherLessons.close();
    });
    shell.listeners.push(({ extra }) => {
      shell.root.classList.toggle("ll-asks", extra.asks);
      shell.root.dataset.student = extra.student ?? "";
      shell.root.dataset.solved = extra.solved;
    });
    offerNotebook(shell);
    takePartInClass(shell);
    shell.open();
  },
};
