// The worker that holds Python. The build puts pyodide.asm.js in front of it.

import { expose } from "comlink";
import { startPython } from "./python.js";

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {(request: string) => string} */
let handle;

export const engine = {
  /**
   * @param {WebAssembly.Module} wasm
   * @param {ArrayBuffer} library
   * @param {ArrayBuffer} game
   * @param {number} maxTouchPoints the page's
   */
  async start(wasm, library, game, maxTouchPoints) {
    // Pyodide avoids Wasm-GC on iPads, where it crashes. It knows one by this, which workers lack.
    Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
    python = await startPython(wasm, library, game);
    handle = python.importFunction("crazy8.bridge", "handle");
  },

  /** Answering at all shows that the worker lives. */
  ping() {},

  /** @param {string} request */
  handle: (request) => handle(request),
};

expose(engine);

// For the memory benchmark, and for anyone at the worker's console.
Object.assign(self, { wasmHeapBytes: () => python.runtime.HEAPU8.length });
