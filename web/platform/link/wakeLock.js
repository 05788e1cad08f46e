// Keeps the screen on: a phone that locks drops its link.

/** Holds the lock until the returned function is called. Plain HTTP has no such lock. */
export function stayAwake() {
  const released = new AbortController();
  const { signal } = released;

  async function request() {
    if (document.hidden) return;
    // A battery saver may refuse it.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }

  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  request();
  return () => released.abort();
}
