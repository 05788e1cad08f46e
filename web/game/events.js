// Reading the round's log.

/** @import { GameEvent } from "../platform/engine/protocol.js" */

/** @typedef {Extract<GameEvent, { type: "played" | "drew" | "kept" | "passed" }>} MoveEvent */

/**
 * Whether a seat did this, rather than had it happen to them.
 * @param {GameEvent} event
 * @returns {event is MoveEvent}
 */
export function isMove(event) {
  return ["played", "drew", "kept", "passed"].includes(event.type);
}

/**
 * Joins a seat's run of single draws into one event.
 * @template {GameEvent} Event
 * @param {Event[]} events
 */
export function joinDraws(events) {
  /** @type {Event[]} */
  const joined = [];
  for (const event of events) {
    const last = joined.at(-1);
    const areDraws = event.type === "drew" && last?.type === "drew" && !event.owed && !last.owed;
    if (areDraws && last.seat === event.seat) {
      joined[joined.length - 1] = { ...last, count: last.count + event.count };
    } else {
      joined.push(event);
    }
  }
  return joined;
}

/**
 * What a seat did on its latest turn.
 * @param {GameEvent[]} log
 * @param {number} seat
 */
export function lastTurnOf(log, seat) {
  const moves = log.filter(isMove);
  const end = moves.findLastIndex((move) => move.seat === seat);
  if (end < 0) return [];
  // Only a draw leaves a turn open.
  let start = end;
  while (moves[start - 1]?.seat === seat && moves[start - 1].type === "drew") start--;
  return joinDraws(moves.slice(start, end + 1));
}
