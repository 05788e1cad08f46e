// The page's side of the bridge: it starts the worker, and replaces one that dies or hangs.

import { wrap } from "comlink";
import { giveUp } from "../boot/failure.js";
import { watch } from "../boot/watchdog.js";
import { downloadRuntime } from "./download.js";

/** The share of the progress bar that is the download; the rest is Python starting. */
const DOWNLOAD_PERCENT = 90;
const START_SECONDS = 90;
/** A killed worker sends no event. One that is only thinking sends beats. */
const SILENCE_SECONDS = 3;
const REPLY_SECONDS = 45;
const ATTEMPTS = 3;

/** @typedef {typeof import("./engine.worker.js").engine} Engine */

/**
 * Start a worker. It is classic and made from a blob: that kind runs from file:// in every
 * browser, and is bound by the page's Content-Security-Policy.
 * @param {import("./download.js").Runtime} runtime
 */
async function spawn({ scriptUrl, python }) {
  const worker = new Worker(await scriptUrl, { name: "crazy8" });
  /** @type {import("comlink").Remote<Engine>} */
  const engine = wrap(worker);
  let beats = 0;
  worker.addEventListener("message", () => beats++);
  const device = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
  const started = new Promise((resolve, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The worker did not start: ${event.message}`));
    };
    python
      .then((parts) => watch(engine.start(...parts, device), START_SECONDS))
      .then(resolve, reject);
  });
  return { worker, engine, started, countBeats: () => beats };
}

/**
 * Start loading Python.
 *
 * `call` resolves with the bridge's replies, in order. A new worker knows no game, and says so.
 * If no worker can answer, the failure screen shows and calls never settle.
 * @param {(fraction: number) => void} onProgress from 0 to 1, and 1 only while Python is ready
 * @returns {{ call(request: object): Promise<any> }}
 */
export function startEngine(onProgress) {
  let percent = 0;
  const runtime = downloadRuntime((fraction) => {
    const reached = Math.floor(fraction * DOWNLOAD_PERCENT);
    if (reached > percent) onProgress(reached / 100);
    percent = reached;
  });

  /** @type {Awaited<ReturnType<typeof spawn>> | null} */
  let current = null;

  /**
   * @template T
   * @param {(engine: import("comlink").Remote<Engine>) => Promise<T>} ask
   * @returns {Promise<T>}
   */
  async function withLiveWorker(ask) {
    for (let attempt = 1; ; attempt++) {
      try {
        if (!current) {
          current = await spawn(runtime);
          await current.started;
          onProgress(1);
        }
        const reply = watch(ask(current.engine), SILENCE_SECONDS, current.countBeats);
        return await watch(reply, REPLY_SECONDS);
      } catch (error) {
        current?.worker.terminate();
        current = null;
        if (attempt === ATTEMPTS) return giveUp("crashed", error);
        console.warn("Restarting Python:", error);
        onProgress(DOWNLOAD_PERCENT / 100);
      }
    }
  }

  /** @type {Promise<unknown>} */
  let queue = withLiveWorker(async () => {});

  return {
    call(request) {
      const text = JSON.stringify(request);
      const reply = queue.then(() => withLiveWorker((engine) => engine.handle(text)));
      queue = reply;
      return reply.then(JSON.parse);
    },
  };
}
