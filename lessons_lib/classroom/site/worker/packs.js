/** Reads the packs that python.py writes. The browser unzips them while Pyodide is still starting. */

/** @param {string} address */
export async function unzipped(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {Uint8Array} pack
 */
export function unpack(FS, pack) {
  let start = pack.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  const folders = new Set(sizes.map(([name]) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(`/${folder}`);
  for (const [name, size] of sizes) {
    FS.writeFile(`/${name}`, pack.subarray(start, (start += size)), { canOwn: true });
  }
}
