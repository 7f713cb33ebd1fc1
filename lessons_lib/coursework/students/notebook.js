/** My notebook opens over the lesson, ready to print. A tab or a file would outlast its student. */
import { html, setText } from "../../core/widgets/shell/dom.js";
import { download } from "../../core/widgets/shell/files.js";

/** @param {import("../../core/widgets/shell/shell.js").Shell} shell */
export function offerNotebook(shell) {
  /** @type {{dialog: HTMLDialogElement, sitting?: string, fill: (name: string, content: DataView) => void} | undefined} */
  let open;

  const begin = () => {
    const { words } = shell.view.extra.notebook;
    const dialog = html("dialog", "ll-notebook", shell.root);
    const row = html("div", "ll-row", dialog);
    const [print, save, close] = [words.print, words.download, words.close].map((label) => {
      const button = html("button", "ll-button", row);
      setText(button, label);
      return button;
    });
    const waiting = html("p", "", dialog);
    const frame = html("iframe", "");
    dialog.ariaLabel = frame.title = words.title;
    frame.sandbox.add("allow-same-origin", "allow-modals"); // To be printed, but to run nothing.
    print.classList.add("ll-primary");
    print.disabled = save.disabled = true;
    setText(waiting, words.waiting);
    close.onclick = () => dialog.close();
    dialog.onclose = () => {
      dialog.remove();
      if (open?.dialog === dialog) open = undefined;
    };
    /** @type {(name: string, content: DataView) => void} */
    const fill = (name, content) => {
      frame.srcdoc = new TextDecoder().decode(content);
      frame.onload = () => (print.disabled = save.disabled = false);
      print.onclick = () => frame.contentWindow?.print();
      save.onclick = () => download(name, content);
      waiting.replaceWith(frame);
    };
    open = { dialog, sitting: shell.sitting, fill };
    dialog.showModal();
  };

  shell.above.element.addEventListener("click", ({ target }) => {
    if (!open && target instanceof Element && target.closest('[data-action="notebook"]')) begin();
  });
  shell.receive = (name, content) => (name.endsWith(".html") ? open?.fill(name, content) : download(name, content));
  shell.listeners.push((view) => {
    if (open && (open.sitting !== shell.sitting || view.error)) open.dialog.close();
  });
}
