import { useRef } from "preact/hooks";

/**
 * Where one or more fingers are, in the page's pixels.
 * @typedef {object} Grip
 * @property {number} x Of their middle.
 * @property {number} y
 * @property {number} spread Their mean distance from the middle: 0 for one finger.
 */

/**
 * Handlers for an element that is dragged and pinched.
 * @param {(from: Grip, to: Grip) => void} onMove Told of each small step.
 * @param {() => void} onEnd Called when the last finger lifts.
 */
export function useFingers(onMove, onEnd) {
  const fingers = useRef(/** @type {Map<number, PointerEvent>} */ (new Map())).current;

  /** @param {PointerEvent} event */
  function lift(event) {
    if (fingers.delete(event.pointerId) && fingers.size === 0) onEnd();
  }

  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, event);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (!fingers.has(event.pointerId)) return;
      const from = gripOf([...fingers.values()]);
      fingers.set(event.pointerId, event);
      onMove(from, gripOf([...fingers.values()]));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

/**
 * @param {PointerEvent[]} fingers
 * @returns {Grip}
 */
function gripOf(fingers) {
  /** @param {(finger: PointerEvent) => number} measure */
  const mean = (measure) => fingers.reduce((sum, each) => sum + measure(each), 0) / fingers.length;
  const x = mean(({ clientX }) => clientX);
  const y = mean(({ clientY }) => clientY);
  return { x, y, spread: mean(({ clientX, clientY }) => Math.hypot(clientX - x, clientY - y)) };
}
