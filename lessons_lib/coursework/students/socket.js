/** One student's line to the teacher's computer. It finds its way back after any break. */

const PATH = "/live/socket";
const SILENCE_MS = 12_000; // The server speaks every five seconds.
const GAP_MS = 60; // Keeps a tablet well under the server's limit of messages.
const LONGEST_WAIT_MS = 5000;
const SHUT_OUT_MS = 15_000; // The teacher may yet bring the student back.
const UNKNOWN_KEY = 4001;

export class Line {
  /**
   * @param {string} key
   * @param {{hear: (text: string | null) => void, changed: () => void}} lesson
   */
  constructor(key, lesson) {
    this.key = key;
    this.lesson = lesson;
    /** @type {"opening" | "in" | "offline" | "out" | "no-class"} */
    this.state = "opening";
    this.isHere = false;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.timer = this.wait = this.freeAt = 0;
    this.open();
  }

  open() {
    const socket = (this.socket = new WebSocket(`${location.origin.replace("http", "ws")}${PATH}`));
    const expect = () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.drop(), SILENCE_MS);
    };
    expect();
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", key: this.key, here: this.isHere }));
    socket.onclose = ({ code }) => this.drop(code);
    socket.onmessage = ({ data }) => {
      expect();
      if (data) this.lesson.hear(data);
      else this.wait = 0;
      this.become("in");
    };
  }

  /** @param {string} text */
  send(text) {
    const { socket } = this;
    this.freeAt = Math.max(performance.now(), this.freeAt + GAP_MS);
    setTimeout(() => socket?.readyState === WebSocket.OPEN && socket.send(text), this.freeAt - performance.now());
  }

  /** @param {boolean} isHere Whether this student has the lesson before them. */
  attend(isHere) {
    if (isHere !== this.isHere && this.socket?.readyState === WebSocket.OPEN) {
      this.send(JSON.stringify({ type: "here", here: isHere }));
    }
    this.isHere = isHere;
  }

  close() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.socket) this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket?.close();
    this.socket = undefined;
    if (this.state === "in") this.lesson.hear(null);
  }

  /** @param {number} [code] */
  drop(code) {
    this.close();
    this.become(code === UNKNOWN_KEY ? "out" : "offline");
    this.wait = Math.min(LONGEST_WAIT_MS, 2 * this.wait + 500 * Math.random() + 250);
    if (code === UNKNOWN_KEY) this.wait = SHUT_OUT_MS;
    const timer = (this.timer = window.setTimeout(async () => {
      // The same address may since have become a plain site.
      const reply = await fetch("/live/", { signal: AbortSignal.timeout(LONGEST_WAIT_MS) }).catch(() => undefined);
      if (timer !== this.timer) return;
      if (reply?.status === 404) this.become("no-class");
      else if (reply) this.open();
      else this.drop();
    }, this.wait));
  }

  /** @param {Line["state"]} state */
  become(state) {
    if (state === this.state) return;
    this.state = state;
    this.lesson.changed();
  }
}
