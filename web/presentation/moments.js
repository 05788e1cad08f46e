// The events that get a banner of their own.

import { setState, state } from "../core/state.js";
import { pace } from "./pace.js";

/** @import { GameEvent, Snapshot } from "../platform/engine/protocol.js" */

/**
 * @typedef {object} Moment
 * @property {GameEvent | null} event
 * @property {number | null} lastCardSeat The seat that has just come down to one card.
 */

const SHOWN_MS = 1500;

/**
 * @param {GameEvent[]} events
 * @param {Snapshot} table
 * @returns {Moment | null}
 */
export function momentOf(events, table) {
  const event = events.findLast(isStriking) ?? null;
  const played = events.find((each) => each.type === "played");
  const lastCardSeat = played && table.counts[played.seat] === 1 ? played.seat : null;
  return event || lastCardSeat !== null ? { event, lastCardSeat } : null;
}

/**
 * Shows a moment as its card lands.
 * @param {Moment | null} moment
 * @param {number} motionMs
 */
export function showMoment(moment, motionMs) {
  if (!moment || pace().move === 0) return;
  const { table } = state;
  setTimeout(() => {
    if (state.table !== table) return;
    setState({ moment });
    setTimeout(() => state.moment === moment && setState({ moment: null }), SHOWN_MS);
  }, motionMs * 0.7);
}

/** @param {GameEvent} event */
function isStriking(event) {
  if (event.type === "played") return event.named_suit !== null;
  return ["owes", "reversed", "skipped", "reshuffled"].includes(event.type);
}
