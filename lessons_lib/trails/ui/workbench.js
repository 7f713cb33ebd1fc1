/** The workbench's script: how the input was read goes above the picture, and the route below. */
import { html, setText } from "../../core/widgets/shell/dom.js";
import { upload } from "../../core/widgets/shell/files.js";
import { Shell } from "../../core/widgets/shell/shell.js";

const LONG_PASTE = 50_000;

class Bench extends Shell {
  /**
   * A long paste would not fit in one message, so it travels as a file does.
   * @param {string} action
   * @param {any} [details]
   * @param {ArrayBuffer[]} [buffers]
   */
  send(action, details = {}, buffers = []) {
    if (action !== "paste" || details.value.length < LONG_PASTE) {
      super.send(action, details, buffers);
      return;
    }
    const { most, paste_name: label } = this.view.extra;
    const file = new File([details.value], label);
    const send = this.send.bind(this);
    upload(file, { type: "Upload", action: "long_paste", label, most, accept: "" }, send);
  }

  /**
   * @param {string} action
   * @param {any} [details]
   */
  tell(action, details = {}) {
    if (action !== "typing" || details.value.length < LONG_PASTE) super.tell(action, details);
  }
}

export default {
  /** @param {import("../../core/widgets/shell/shell.js").Context} context */
  render(context) {
    const shell = new Bench(context, "workbench");
    const reading = html("p", "ll-reading");
    const route = html("p", "ll-route");
    reading.ariaLive = "polite";
    route.role = "group";
    route.tabIndex = 0; // It may scroll.
    shell.above.element.after(reading);
    shell.message.after(route);
    shell.listeners.push(({ extra }) => {
      setText(reading, extra.reading);
      setText(route, extra.route);
      route.ariaLabel = extra.route_name;
    });
    shell.open();
  },
};
