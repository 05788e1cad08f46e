// The page's clock in browser tests: a player who never taps twice in haste, and whose waiting at
// Instant takes no time. Longer waits, such as the one for a call, stay real.
(() => {
  const LONGEST_SKIP_MS = 1000;
  let skipped = 0;
  let heldAt = null;
  const heldWaits = [];

  addEventListener("pointerdown", () => skip(LONGEST_SKIP_MS), { capture: true });

  function skip(ms) {
    skipped += ms;
  }

  function now() {
    return heldAt ?? performance.now() + skipped;
  }

  /** Stops the clock. From then on waits go into `heldWaits`, for the test to end. */
  function hold() {
    heldAt = Math.ceil(now());
  }

  function after(ms, run) {
    if (heldAt !== null) {
      heldWaits.push({ ms, run });
      return () => {};
    }
    const isSkipped = ms <= LONGEST_SKIP_MS && document.body.dataset.speed === "instant";
    if (isSkipped) skip(ms);
    const timer = setTimeout(run, isSkipped ? 0 : ms);
    return () => clearTimeout(timer);
  }

  globalThis.crazy8Clock = { now, timeOf: now, after, hold, heldWaits };
})();
