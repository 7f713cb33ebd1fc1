/** Files on their way between the student's device and Python. */

// Jupyter's server drops the connection on a message of 10 MB.
const PART_BYTES = 1_000_000;

/**
 * @param {string} name
 * @param {DataView} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  // With no type, a browser may add .txt to the name.
  link.href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Send a file in parts. Of one that is too large, Python hears only the size.
 * @param {File} file
 * @param {import("./controls.js").UploadSpec} spec
 * @param {import("./controls.js").Send} send
 */
export async function upload(file, spec, send) {
  const details = { to: spec.action, name: file.name, size: file.size, most: spec.most };
  const content = file.size > spec.most ? new ArrayBuffer(0) : await file.arrayBuffer();
  let offset = 0;
  do {
    send("file_part", { ...details, offset }, [content.slice(offset, offset + PART_BYTES)]);
    offset += PART_BYTES;
  } while (offset < content.byteLength);
}
