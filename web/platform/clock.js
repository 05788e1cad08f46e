// The page's time. All that waits for a person or paces a game reads it here.

/**
 * Times are in milliseconds, from an arbitrary start.
 * @typedef {object} Clock
 * @property {() => number} now
 * @property {(event: Event) => number} timeOf When a tap or key happened, not when it is handled.
 * @property {(ms: number, run: () => void) => () => void} after Returns the way to cancel it.
 */

/** @type {Clock} */
const realClock = {
  now: () => performance.now(),
  timeOf: (event) => event.timeStamp,
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** A test may set `crazy8Clock` before the page starts, so as not to sit through the waits. */
export const clock = /** @type {{ crazy8Clock?: Clock }} */ (globalThis).crazy8Clock ?? realClock;

/**
 * Resolves at `time`, or as soon as `signal` is aborted.
 * @param {Clock} by
 * @param {number} time
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function waitUntil(by, time, signal) {
  const delay = time - by.now();
  if (delay <= 0 || signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const cancel = by.after(delay, end);
    function end() {
      cancel();
      signal.removeEventListener("abort", end);
      resolve();
    }
    signal.addEventListener("abort", end);
  });
}
