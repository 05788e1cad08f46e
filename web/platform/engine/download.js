import { assetSize, readAsset } from "../boot/assets.js";
import { giveUp } from "../boot/failure.js";

const PARTS = ["python.wasm", "worker.js", "library.zip", "game.zip"];

/** @typedef {ReturnType<typeof downloadRuntime>} Runtime */

/** @param {ReadableStream} content */
function compile(content) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(content, { headers }));
}

/** @param {ReadableStream} content */
async function toScriptUrl(content) {
  return URL.createObjectURL(new Blob([await toBuffer(content)], { type: "text/javascript" }));
}

/** @param {ReadableStream} content */
function toBuffer(content) {
  return new Response(content).arrayBuffer();
}

/**
 * Fetch all that a worker needs. The wasm compiles while it arrives and inflates, and the script
 * is promised apart, so that a worker can read it meanwhile. A bad download ends the game.
 * @param {(fraction: number) => void} onProgress
 */
export function downloadRuntime(onProgress) {
  const total = PARTS.reduce((sum, name) => sum + assetSize(name), 0);
  let done = 0;

  /** @param {number} count */
  function advance(count) {
    done += count;
    onProgress(Math.min(done / total, 1));
  }

  /**
   * @template T
   * @param {string} name
   * @param {(content: ReadableStream) => Promise<T>} consume
   */
  function read(name, consume) {
    return readAsset(name, consume, advance).catch((error) => giveUp("download", error));
  }

  return {
    scriptUrl: read("worker.js", toScriptUrl),
    python: Promise.all([
      read("python.wasm", compile),
      read("library.zip", toBuffer),
      read("game.zip", toBuffer),
    ]),
  };
}
