// Which marks a card wears.

/** @import { Card, Position } from "../platform/engine/protocol.js" */
/** @import { Mark } from "../i18n/marks.js" */

/**
 * @param {Card} card
 * @param {Position["effects"]} effects
 * @returns {Mark}
 */
export function markOf(card, effects) {
  const effect = effects[card[0]];
  return { job: effect === "draw-two" ? "draw" : effect, count: 2, wild: card[0] === "8" };
}
