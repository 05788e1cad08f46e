// When the play loop takes its next step, and when a person may.

import { isMove } from "./events.js";

/** @import { Snapshot } from "../platform/engine/protocol.js" */
/** @import { Shown } from "./session.js" */

/** The longest that two taps can be apart, and still count as one. */
export const DOUBLE_TAP_MS = 290;

/** The stages that wait for no person, and the share of a computer's pause that each gets. */
const PAUSE_SHARES = new Map([
  ["computer", 1],
  ["forced", 0.45],
  ["cover", 1.4],
]);

/** @param {Snapshot} table */
export function waitsForNobody({ stage }) {
  return PAUSE_SHARES.has(stage);
}

/**
 * When a step that needs no person may be shown.
 * @param {Shown} shown
 * @param {number} pauseMs
 */
export function stepAt({ table, at, restsAt }, pauseMs) {
  const pause = pauseMs * (PAUSE_SHARES.get(table.stage) ?? 0);
  return Math.max(at + pause, restsAt + pause / 3);
}

/**
 * When a person may act. A result lets the last card lie for a moment; a quick player need wait
 * only for their own cards to land.
 * @param {Shown} shown
 * @param {number} pauseMs
 */
export function readyAt({ table: { result, log, viewer }, restsAt }, pauseMs) {
  if (result) return restsAt + pauseMs;
  const mover = log.findLast(isMove)?.seat ?? viewer;
  return mover === viewer ? restsAt : -Infinity;
}
