/**
 * Replace the game with the failure screen, which guard/ draws.
 * @param {FailureCause} cause
 */
export function showFailure(cause) {
  dispatchEvent(new CustomEvent("crazy8:failure", { detail: cause }));
}

/**
 * Report an error that ends the game. The promise never settles, so callers simply stop.
 * @param {FailureCause} cause
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export function giveUp(cause, error) {
  console.error(error);
  showFailure(cause);
  return new Promise(() => {});
}
