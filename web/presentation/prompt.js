// What the table asks of the player, and why it refused a tap.

import { cardSign, rankSign, SUIT_SIGNS } from "../i18n/cards.js";
import { listOf, t } from "../i18n/messages.js";
import { isYou, nameOf, subject } from "./players.js";

/** @import { Card, OwnCards, Result, Snapshot } from "../platform/engine/protocol.js" */

/** @param {Snapshot} table */
export function describeStage(table) {
  const { stage, own, setup, turn, result } = table;
  if (result) return describeResult(table, result);
  if (stage === "handover") return t("handover-to", { name: nameOf(turn, setup) });
  if (stage === "cover") return t("prompt-cover");
  if (stage === "forced") return t(own?.phase === "drawing" ? "prompt-drawing" : "prompt-stuck");
  if (stage === "your-turn" && own) return describeChoice(table, own);
  return t("prompt-wait", { name: nameOf(turn, setup) });
}

/**
 * Who has won the match or, while that goes on, the round.
 * @param {Snapshot} table
 * @param {Result} result
 */
export function describeResult({ setup }, { matchWinners, roundWinners }) {
  const scope = matchWinners.length > 0 ? "match" : "round";
  const winners = scope === "match" ? matchWinners : roundWinners;
  if (winners.length === 1) return t(`wins-${scope}`, subject(winners[0], setup));
  const names = winners.map((seat) => (isYou(seat, setup) ? t("you") : nameOf(seat, setup)));
  return t(`share-${scope}`, { names: listOf(names) });
}

/**
 * @param {{ code: string, card?: Card }} refusal
 * @param {Snapshot} table
 */
export function describeRefusal({ code, card }, table) {
  if (code === "no-fit" && card) {
    return `${t("refusal-no-fit", { card: cardSign(card) })} ${describeStage(table)}`;
  }
  return t(`refusal-${code}`, { count: table.penalty, name: nameOf(table.turn, table.setup) });
}

/**
 * @param {Snapshot} table
 * @param {OwnCards} own
 */
function describeChoice({ pile, suit, penalty }, own) {
  const playable = own.hand.filter(({ moves }) => moves.length > 0).map(({ card }) => card);
  if (own.phase === "owing") {
    return t(playable.length > 0 ? "prompt-answer" : "prompt-take", { count: penalty });
  }
  if (own.phase === "deciding") {
    const variables = { card: cardSign(playable[0]), count: playable.length };
    return t(own.passRefusal ? "prompt-play-drawn" : "prompt-play-or-keep", variables);
  }
  const rank = rankSign(pile[pile.length - 1][0]);
  // A catalogue can select on the 8 only if it is a number.
  const wanted = { suit: SUIT_SIGNS[suit], rank: Number(rank) || rank };
  if (playable.length === 0) return t("prompt-draw", wanted);
  const hasOnlyEights = playable.every((card) => card[0] === "8");
  if (!hasOnlyEights) return t("prompt-play", wanted);
  return t(own.drawRefusal ? "prompt-eight" : "prompt-eight-or-draw", wanted);
}
