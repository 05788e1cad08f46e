// Asks the browser not to clear the game's storage when it is short of room.

/** Other browsers decide in silence. Firefox asks the player, who is not to be interrupted. */
const ASKS_THE_PLAYER = navigator.userAgent.includes("Firefox/");
const ASKED_KEY = "crazy8-asked-to-persist";

let hasAsked = false;

/** @param {boolean} isBetweenGames */
export async function askToPersist(isBetweenGames) {
  if (hasAsked || (ASKS_THE_PLAYER && !isBetweenGames)) return;
  hasAsked = true;
  try {
    if (ASKS_THE_PLAYER) {
      if (localStorage.getItem(ASKED_KEY)) return;
      localStorage.setItem(ASKED_KEY, "yes");
    }
    await navigator.storage?.persist?.();
  } catch {
    // A refusal changes nothing: the game is stored all the same.
  }
}
