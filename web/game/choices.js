// What a tap or a key means just now. The engine's table says what is legal; nothing here does.

import { pageState, setState, state } from "../app/state.js";
import { partsOf } from "../i18n/cards.js";
import { signalRefusal } from "./feedback.js";
import { shake } from "./motion.js";
import { narrate } from "./narration.js";
import { describeRefusal } from "./prompt.js";
import { fetchHint, nextRound, play, reveal, undo } from "./session.js";

/** @import { Card, Suit } from "../engine/protocol.js" */

/** @param {Card} card */
export function chooseCard(card) {
  const held = heldCard(card);
  const now = pageState();
  if (!held) return;
  if (now === "waiting" && state.table?.stage === "computer") refuse("not-your-turn", card);
  // A second tap on the same eight is more likely a double tap than a change of mind.
  if (now === "name-suit" && card !== state.eightToName) takeBackEight();
  if (now !== "your-turn") return;
  if (held.refusal) refuse(held.refusal, card);
  else if (held.moves.length > 1) setState({ eightToName: card, refusal: null });
  else play(held.moves[0]);
}

/** @param {Suit} suit */
export function nameSuit(suit) {
  if (pageState() !== "name-suit") return;
  const move = heldCard(state.eightToName)?.moves.find((way) => partsOf(way).namedSuit === suit);
  if (move) play(move);
}

export function takeBackEight() {
  setState({ eightToName: null });
}

/** @param {"draw" | "pass"} move */
export function chooseMove(move) {
  const own = state.table?.own;
  if (!own || pageState() !== "your-turn") return;
  const refusal = move === "draw" ? own.drawRefusal : own.passRefusal;
  if (refusal) refuse(refusal);
  else play(move);
}

export function chooseUndo() {
  if (state.table?.canUndo) undo();
}

export function chooseHint() {
  if (!state.hint && ["your-turn", "name-suit"].includes(pageState())) fetchHint();
  else if (state.refusal) setState({ refusal: null });
}

export function chooseNextRound() {
  if (pageState() === "round-over") nextRound();
}

export function chooseReveal() {
  if (pageState() === "handover") reveal();
}

/** @param {Card | null} card */
function heldCard(card) {
  return state.table?.own?.hand.find((held) => held.card === card);
}

/**
 * @param {string} code
 * @param {Card} [card]
 */
function refuse(code, card) {
  if (!state.table) return;
  const refusal = { code, card };
  setState({ refusal });
  narrate(describeRefusal(refusal, state.table));
  if (card) shake(card);
  signalRefusal();
}
