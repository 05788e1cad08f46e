// Assets are the gzipped parts of the game. The page lists each in an inert <script>, which holds
// either its address or, as always in the one-file game, its bytes in base64. They are read as
// plain data, so a host's MIME types and compression do not matter.

import { watch } from "./watchdog.js";

const STALL_SECONDS = 20;
const GZIP_FIRST_BYTE = 0x1f;
/** A multiple of four, and small enough to decode between two frames. */
const BASE64_SLICE = 1 << 18;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {ReadableStream<Bytes>} ByteStream */

/**
 * What this page has downloaded, by address, until the offline copy takes it over.
 * @type {Map<string, Bytes[]>}
 */
export const downloads = new Map();

const isRetry = Boolean(history.state?.refetch);
if (isRetry) history.replaceState(null, "");

/** Across all assets: one may wait its turn on a slow line that is busy with another. */
let bytesReceived = 0;

/** @param {string} name */
export function hasAsset(name) {
  return document.querySelector(`[data-asset="${name}"]`) !== null;
}

/** @param {string} name */
function find(name) {
  const element = /** @type {HTMLElement} */ (document.querySelector(`[data-asset="${name}"]`));
  return { url: element.dataset.url, size: Number(element.dataset.size), element };
}

/**
 * An asset's length in bytes, once inflated.
 * @param {string} name
 */
export function assetSize(name) {
  return find(name).size;
}

/**
 * @param {string} base64
 * @returns {ByteStream}
 */
function decode(base64) {
  let offset = 0;
  return new ReadableStream({
    pull(controller) {
      const binary = atob(base64.slice(offset, offset + BASE64_SLICE));
      const bytes = new Uint8Array(binary.length);
      for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
      controller.enqueue(bytes);
      offset += BASE64_SLICE;
      if (offset >= base64.length) controller.close();
    },
  });
}

/**
 * Pass a stream on, showing each piece and its end to a watcher.
 * @param {ByteStream} stream
 * @param {(bytes: Bytes) => void} onBytes
 * @param {() => void} onEnd
 * @returns {ByteStream}
 */
function tap(stream, onBytes, onEnd) {
  return stream.pipeThrough(
    new TransformStream({
      transform(bytes, controller) {
        onBytes(bytes);
        controller.enqueue(bytes);
      },
      flush: onEnd,
    }),
  );
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { cache: isRetry ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
  /** @type {Bytes[]} */
  const pieces = [];
  return tap(
    response.body,
    (bytes) => {
      bytesReceived += bytes.length;
      // A copy, as WebKit's inflater may take the original over.
      pieces.push(bytes.slice());
    },
    () => downloads.set(response.url, pieces),
  );
}

/**
 * Some hosts label gzip data `Content-Encoding: gzip`, and then the browser has inflated it.
 * @param {ByteStream} stream
 * @returns {Promise<ByteStream>}
 */
async function inflateIfGzipped(stream) {
  const [sample, whole] = stream.tee();
  const reader = sample.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  if (value?.[0] !== GZIP_FIRST_BYTE) return whole;
  return whole.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * Stream an asset's content to `consume`. Rejects if it is missing, cut, damaged or stalled.
 * @template T
 * @param {string} name
 * @param {(content: ByteStream) => Promise<T>} consume
 * @param {(count: number) => void} [onBytes] told the length of each inflated piece
 * @returns {Promise<T>}
 */
export function readAsset(name, consume, onBytes) {
  const { url, size, element } = find(name);
  let length = 0;

  /** @param {Bytes} bytes */
  function count(bytes) {
    length += bytes.length;
    onBytes?.(bytes.length);
  }

  function checkLength() {
    if (length !== size) throw new Error(`${name}: ${length} bytes instead of ${size}`);
  }

  async function read() {
    const source = url ? await download(url) : decode(element.textContent ?? "");
    return consume(tap(await inflateIfGzipped(source), count, checkLength));
  }

  return url ? watch(read(), STALL_SECONDS, () => bytesReceived) : read();
}

/** @param {string} name */
export function readText(name) {
  return readAsset(name, (content) => new Response(content).text());
}
