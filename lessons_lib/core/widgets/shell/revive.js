/**
 * anywidget 0.11 gives a script two seconds to load. On a slow or busy device it then paints the
 * widget, but drops everything that Python sends to it, for good. This restores the connection.
 * @param {import("./shell.js").Context["model"]} model
 */
export async function reviveIfLate(model) {
  if (!model.widget_manager) return; // Outside Jupyter.
  /** @type {any} */
  const whole = await model.widget_manager.get_model(model.get("identity"));
  try {
    await whole._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plainModel = Object.getPrototypeOf(Object.getPrototypeOf(whole));
    whole.comm.on_msg(plainModel._handle_comm_msg.bind(whole));
    whole.comm.send({ method: "request_state" });
  }
}
