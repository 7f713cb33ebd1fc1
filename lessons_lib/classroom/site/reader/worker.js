/** Holds the lesson's Python, away from the page, which can end it if it never finishes. */

const { search } = new URL(import.meta.url);
const host = import(`../kernel/kernel.js${search}`).then(async ({ startPython }) => {
  const python = await startPython({});
  /** @type {(text: string, buffers: any) => void} */
  const post = (text, buffers) => self.postMessage({ text, buffers: buffers.toJs() });
  return python.pyimport("page_host").Host(post);
});

self.onmessage = async ({ data: { text, buffers } }) => (await host).receive(text, buffers);
host.catch((error) => {
  console.warn(error);
  self.postMessage({ text: JSON.stringify({ kind: "failed" }), buffers: [] });
});
