import { assetSize, readAsset } from "../boot/assets.js";

const PARTS = ["python.wasm", "worker.js", "library.zip", "game.zip"];

/** @typedef {Awaited<ReturnType<typeof downloadRuntime>>} Runtime */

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
 * Fetch all that a worker needs. The wasm compiles while it arrives and inflates.
 * @param {(fraction: number) => void} onProgress
 */
export async function downloadRuntime(onProgress) {
  const total = PARTS.reduce((sum, name) => sum + assetSize(name), 0);
  let done = 0;

  /** @param {number} count */
  function advance(count) {
    done += count;
    onProgress(Math.min(done / total, 1));
  }

  const [wasm, workerUrl, library, game] = await Promise.all([
    readAsset("python.wasm", compile, advance),
    readAsset("worker.js", toScriptUrl, advance),
    readAsset("library.zip", toBuffer, advance),
    readAsset("game.zip", toBuffer, advance),
  ]);
  return { wasm, workerUrl, library, game };
}
