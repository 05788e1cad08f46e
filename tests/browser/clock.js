// The page's clock in browser tests: a player who never taps twice in haste, and whose waiting at
// Instant takes no time. Longer waits, such as the one for a call, stay real. A test can also hold
// the clock, and wind it by hand.
(() => {
  const LONGEST_SKIP_MS = 1000;
  const heldWaits = new Set();
  let heldAt = null;
  let skipped = 0;

  addEventListener("pointerdown", () => skip(LONGEST_SKIP_MS), { capture: true });

  function skip(ms) {
    skipped += ms;
  }

  function now() {
    return heldAt ?? performance.now() + skipped;
  }

  function after(ms, run) {
    if (heldAt !== null) {
      const wait = { end: heldAt + ms, run };
      heldWaits.add(wait);
      return () => heldWaits.delete(wait);
    }
    const isSkipped = ms <= LONGEST_SKIP_MS && document.body.dataset.speed === "instant";
    if (isSkipped) skip(ms);
    const timer = setTimeout(run, isSkipped ? 0 : ms);
    return () => clearTimeout(timer);
  }

  function hold() {
    heldAt = Math.ceil(now()) + LONGEST_SKIP_MS;
  }

  /** What is left of each wait, in milliseconds. */
  function waits() {
    return [...heldWaits].map(({ end }) => end - heldAt);
  }

  function wind(ms) {
    heldAt += ms;
    for (const wait of [...heldWaits].filter(({ end }) => end <= heldAt)) {
      heldWaits.delete(wait);
      wait.run();
    }
  }

  /** Ends every wait, and lets the clock run again. */
  function release() {
    wind(Math.max(0, ...waits()));
    skipped = heldAt - performance.now();
    heldAt = null;
  }

  globalThis.crazy8Clock = { now, timeOf: now, after, hold, waits, wind, release };
})();
