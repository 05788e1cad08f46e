// A tap that closes a dialog or the menu uncovers the table. The second half of a double tap must
// not play whatever lies there.

import { state } from "../core/state.js";
import { DOUBLE_TAP_MS } from "../game/timing.js";

const DOUBLE_TAP_PIXELS = 30;

export function guardUncoveredTable() {
  /** @type {MouseEvent | null} */
  let tapOnCover = null;

  /** @param {MouseEvent} tap */
  function check(tap) {
    const isFromKeyboard = tap.detail === 0;
    if (isFromKeyboard) return;
    if (state.screen !== "table" || state.dialogs.length > 0 || state.wildToName) {
      tapOnCover = tap;
    } else if (tapOnCover && isEcho(tap, tapOnCover)) {
      tap.stopPropagation();
    }
  }
  addEventListener("click", check, { capture: true });
}

/**
 * @param {MouseEvent} tap
 * @param {MouseEvent} earlier
 */
function isEcho(tap, earlier) {
  const distance = Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY);
  return tap.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
