// Puts a new position on show, with its motion, sound and narration.

import { setState, state } from "../core/state.js";
import { isMove } from "../game/events.js";
import { describeAdvice } from "./advice.js";
import { signalEvents } from "./feedback.js";
import { momentOf, showMoment } from "./moments.js";
import { measureHand, moveCards, stopCards } from "./motion.js";
import { narrate, narrateChange } from "./narration.js";

/** @import { Card, GameEvent, Hint, Snapshot } from "../platform/engine/protocol.js" */
/** @import { Cause } from "../game/ports.js" */

/**
 * @param {Snapshot} table
 * @param {Cause} cause
 * @returns {number} How long the cards will be moving, in milliseconds.
 */
export function present(table, cause) {
  const before = cause === "deal" || cause === "round" ? null : state.table;
  const events = cause === "undo" ? [] : table.log.slice(before?.log.length ?? 0);
  const gained = cause === "move" ? cardsGained(before, table) : [];
  const origins = measureHand();
  if (cause !== "move") stopCards();

  // What was said to one person must not be there for the next to find.
  const isSameListener = before !== null && before.viewer === table.viewer;
  setState({
    table,
    screen: cause === "deal" ? "table" : state.screen,
    pendingMove: null,
    refusal: null,
    isSettled: false,
    hint: null,
    newCards: isSameListener && cause === "move" ? stillNew(events, table, gained) : [],
    moment: cause === "move" && !events.some(({ type }) => type === "played") ? state.moment : null,
    narration: isSameListener ? state.narration : [],
  });

  const motionMs = moveCards({ table, events, gained, origins });
  showMoment(momentOf(events, table), motionMs);
  signalEvents(events, table, motionMs);
  const isNews = events.length > 0 || cause === "undo" || before?.stage !== table.stage;
  if (isNews) narrateChange({ table, events, gained, isUndo: cause === "undo" });
  return motionMs;
}

/** @param {Snapshot} table */
export function presentAtOnce(table) {
  stopCards();
  const cleared = { pendingMove: null, hint: null, moment: null, newCards: [], narration: [] };
  setState({ ...cleared, table, isSettled: true });
}

/**
 * @param {Hint} hint
 * @param {Snapshot} table
 */
export function presentHint(hint, table) {
  setState({ hint });
  narrate(describeAdvice(hint, table.setup));
}

/**
 * Drawn cards vanish into a sorted hand, so they stay marked until their owner's next turn is made.
 * @param {GameEvent[]} events
 * @param {Snapshot} table
 * @param {Card[]} gained
 */
function stillNew(events, { viewer }, gained) {
  if (state.table?.own?.phase === "drawing") return [...state.newCards, ...gained];
  if (state.table?.own?.phase === "deciding") return state.newCards;
  return events.some((event) => isMove(event) && event.seat === viewer) ? gained : state.newCards;
}

/**
 * The cards that have just come into the viewer's hand.
 * @param {Snapshot | null} before
 * @param {Snapshot} after
 */
function cardsGained(before, after) {
  if (!before?.own || !after.own || before.viewer !== after.viewer) return [];
  const held = new Set(before.own.hand.map(({ card }) => card));
  return after.own.hand.map(({ card }) => card).filter((card) => !held.has(card));
}
