import { onStateChange } from "../core/state.js";

/**
 * Calls `draw` at every change of state. Preact runs overdue effects in the middle of drawing and
 * cannot be entered twice, so a change that one of them makes is drawn straight afterwards.
 * @param {() => void} draw
 */
export function redrawOnChange(draw) {
  let isDrawing = false;
  let isStale = false;
  onStateChange(() => {
    isStale = true;
    if (isDrawing) return;
    isDrawing = true;
    try {
      while (isStale) {
        isStale = false;
        draw();
      }
    } finally {
      isDrawing = false;
    }
  });
}
