// What a tap or a key means just now. The engine's table says what is legal; nothing here does.

import { pageState, setState, state } from "../core/state.js";
import { session } from "../game/active.js";
import { partsOf } from "../i18n/cards.js";
import { signalRefusal } from "./feedback.js";
import { shake } from "./motion.js";
import { narrate } from "./narration.js";
import { describeRefusal } from "./prompt.js";

/** @import { Card, Suit } from "../platform/engine/protocol.js" */

/** @param {Card} card */
export function chooseCard(card) {
  const held = heldCard(card);
  const now = pageState();
  if (!held) return;
  if (now === "waiting" && state.table?.stage === "computer") refuse("not-your-turn", card);
  // A second tap on the same eight is more likely a double tap than a change of mind.
  if (now === "name-suit" && card !== state.wildToName) takeBackWild();
  if (now !== "your-turn") return;
  if (held.refusal) refuse(held.refusal, card);
  else if (held.moves.length > 1) setState({ wildToName: card, refusal: null });
  else session().play(held.moves[0]);
}

/** @param {Suit} suit */
export function nameSuit(suit) {
  if (pageState() !== "name-suit") return;
  const move = heldCard(state.wildToName)?.moves.find((way) => partsOf(way).namedSuit === suit);
  if (move) session().play(move);
}

export function takeBackWild() {
  setState({ wildToName: null });
}

/** @param {"draw" | "pass"} move */
export function chooseMove(move) {
  const own = state.table?.own;
  if (!own || pageState() !== "your-turn") return;
  const refusal = move === "draw" ? own.drawRefusal : own.passRefusal;
  if (refusal) refuse(refusal);
  else session().play(move);
}

export function chooseUndo() {
  if (state.wildToName) takeBackWild();
  else if (state.table?.canUndo) session().undo();
}

export function chooseHint() {
  if (!state.hint && ["your-turn", "name-suit"].includes(pageState())) session().fetchHint();
  else if (state.refusal) setState({ refusal: null });
}

export function chooseNextRound() {
  if (pageState() === "round-over") session().nextRound();
}

export function chooseReveal() {
  if (pageState() === "handover") session().reveal();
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
