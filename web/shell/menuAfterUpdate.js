// A page opens on its latest game. One that reloads from the menu, for an update, leaves word to
// open there again. History cannot carry it: a dialog that has just closed is still stepping back.

const KEY = "crazy8-menu-after-update";

export function askForMenu() {
  try {
    sessionStorage.setItem(KEY, "");
  } catch {
    // With storage full, the update opens on the last result.
  }
}

/** True once only. */
export function wasMenuAskedFor() {
  try {
    const wasAsked = sessionStorage.getItem(KEY) !== null;
    sessionStorage.removeItem(KEY);
    return wasAsked;
  } catch {
    return false;
  }
}
