// The worker that holds Python. The build puts pyodide.asm.js in front of it.

import { expose } from "comlink";
import { startPython } from "./python.js";

const BEAT_MS = 250;
/** Reading the time at each of Python's checks would slow it. */
const CHECKS_PER_LOOK = 100;

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {(request: string) => string} */
let handle;

let checks = 0;
let lastBeatAt = 0;

/** A busy worker can answer nothing, but it can still send: so the page tells it from a dead one. */
function beat() {
  checks += 1;
  if (checks % CHECKS_PER_LOOK > 0 || performance.now() - lastBeatAt < BEAT_MS) return;
  lastBeatAt = performance.now();
  postMessage("beat");
}

export const engine = {
  /**
   * @param {WebAssembly.Module} wasm
   * @param {ArrayBuffer} library
   * @param {ArrayBuffer} game
   * @param {{ platform: string, maxTouchPoints: number }} device as the page sees it
   */
  async start(wasm, library, game, device) {
    // Pyodide avoids Wasm-GC on iPads, where it crashes. It knows one by the page's values: a
    // worker there has another platform, and no touch points.
    for (const [name, value] of Object.entries(device)) {
      Object.defineProperty(navigator, name, { value });
    }
    python = await startPython(wasm, library, game, beat);
    handle = python.importFunction("crazy8.bridge", "handle");
  },

  /** @param {string} request */
  handle: (request) => handle(request),
};

expose(engine);

// For the tests, and for anyone at the worker's console.
Object.assign(self, {
  wasmHeapBytes: () => python.runtime.HEAPU8.length,
  usesWasmGc: () => python.runtime._PyEM_CountArgsPtr !== 0,
});
