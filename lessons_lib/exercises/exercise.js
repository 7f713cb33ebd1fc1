/** An exercise's script: the question and any activity go above the shell, the help below. */
import { html, setText } from "../widgets/shell/dom.js";
import { followKeys, followPointer } from "../widgets/shell/input.js";
import { Shell } from "../widgets/shell/shell.js";

export default {
  /** @param {import("../widgets/shell/shell.js").Context} context */
  async render(context) {
    const shell = new Shell(context, "exercise");
    const heading = html("p", "ll-heading");
    const title = html("span", "", heading);
    const badge = html("span", "ll-badge", heading);
    const question = html("div", "ll-prose");
    const slot = html("div", "ll-activity");
    const evidence = html("div", "ll-evidence", shell.root);
    const help = html("div", "ll-help", shell.root);
    const pause = html("p", "ll-pause", shell.root);
    let pictured = "";
    shell.root.prepend(heading, question, slot);
    shell.below.element.after(shell.message, evidence);
    shell.root.role = "group";
    help.ariaLive = "polite";

    // Python has escaped the question and the help; a student's own text is never part of them.
    question.innerHTML = shell.view.extra.question;
    /** @type {string[]} */
    let given = [];
    // Help that was just asked for must be seen, but help that comes back with saved work can wait.
    let isAsked = false;
    shell.below.element.addEventListener("click", () => (isAsked = true));
    shell.listeners.push(({ extra }) => {
      setText(title, extra.title);
      setText(pause, extra.holds);
      shell.root.classList.toggle("ll-holding", Boolean(extra.holds));
      if (pictured !== extra.evidence) evidence.innerHTML = pictured = extra.evidence;
      setText(badge, extra.solved);
      shell.root.ariaLabel = extra.title;
      shell.root.classList.toggle("ll-solved", Boolean(extra.solved));
      /** @type {string[]} */
      const parts = extra.help;
      const kept = given.filter((part, index) => part === parts[index]).length;
      while (help.children.length > kept) help.lastElementChild?.remove();
      for (const part of parts.slice(kept)) html("div", "ll-prose", help).innerHTML = part;
      if (isAsked && parts.length > kept) help.children[kept].scrollIntoView({ block: "nearest" });
      given = parts;
      isAsked = false;
    });
    if (shell.view.extra.tappable) {
      followPointer(shell);
      followKeys(shell);
    }
    shell.open();

    if (context.model.get("activity")) await shell.embed("activity", slot);
  },
};
