/**
 * Tell a widget whether its Python is there. Jupyter leaves it on the page, looking alive, after
 * its kernel has been restarted or stopped, perhaps from another tab.
 *
 * @typedef {"running" | "restarting" | "stopped"} Python "restarting" is by this tab's own wish.
 */

const KERNEL_ENDS = ["restarting", "autorestarting", "terminating", "dead"];

/**
 * @param {import("./shell.js").Context["model"]} model
 * @param {AbortSignal} signal
 * @param {(python: Python) => void} report Called at each change.
 */
export function watchKernel(model, signal, report) {
  /** @type {any} */
  const manager = model.widget_manager;
  const kernel = manager?.kernel;
  if (!kernel) return; // Outside Jupyter.
  let [hasEnded, isInDoubt, timer] = [false, false, 0];
  /** @type {Python} */
  let reported = "running";

  const look = () => {
    hasEnded ||= kernel.isDisposed || KERNEL_ENDS.includes(kernel.status);
    isInDoubt ||= kernel.connectionStatus !== "connected";
    /** @type {Python} */
    let python = hasEnded || isInDoubt ? "stopped" : "running";
    if (python === "stopped" && manager.context?.sessionContext.isRestarting) python = "restarting";
    clearTimeout(timer);
    if (python === "restarting") timer = window.setTimeout(look, 500);
    if (python !== reported && !signal.aborted) report((reported = python));
  };
  /** The kernel may have been restarted while this page was out of touch. */
  const reconnected = async () => {
    look();
    if (hasEnded || kernel.connectionStatus !== "connected") return;
    const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" }).catch(() => null);
    if (!reply) return;
    hasEnded ||= !reply.content.comms?.[model.get("identity")];
    isInDoubt = false;
    look();
  };
  /** A restart by another tab shows only in what the old kernel says last, or the new one first. */
  const heard = (/** @type {unknown} */ _, /** @type {any} */ { header, content }) => {
    if (header.msg_type === "shutdown_reply" || content.execution_state === "starting") {
      hasEnded = true;
      look();
    }
  };
  for (const [event, listener] of [
    [kernel.statusChanged, look],
    [kernel.disposed, look],
    [kernel.connectionStatusChanged, reconnected],
    [kernel.iopubMessage, heard],
  ]) {
    event.connect(listener);
    signal.addEventListener("abort", () => event.disconnect(listener));
  }
  look();
}
