/**
 * Safari 18 on iPads and iPhones crashes in the small wasm-gc module by which CPython calls C
 * functions: see Pyodide's reports 5428 and 5670. If that module cannot be made, CPython makes those
 * calls from JavaScript, as it does in any browser that lacks wasm-gc.
 * @template T
 * @param {() => Promise<T>} load
 */
export async function withoutWasmGc(load) {
  const { Module } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) throw new WebAssembly.CompileError();
      return module;
    },
  });
  try {
    return await load();
  } finally {
    WebAssembly.Module = Module;
  }
}
