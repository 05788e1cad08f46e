// Cards and suits as people read and hear them.

import { t } from "./messages.js";

/** @import { Card, Move, Suit } from "../platform/engine/protocol.js" */

/** @type {Record<Suit, string>} */
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const SUITS = /** @type {Suit[]} */ (Object.keys(SUIT_SIGNS));

/** A card or a suit within a text: "10♥" or "♥". Its one group is the whole match. */
export const SIGN_PATTERN = /((?:10|[2-9AJQK])?[♣♦♥♠])/g;

/** @param {Card} card */
export function suitOf(card) {
  return /** @type {Suit} */ (card[1]);
}

/**
 * @param {Move} move
 * @returns {{ card: Card | null, namedSuit: Suit | null }}
 */
export function partsOf(move) {
  if (move === "draw" || move === "pass") return { card: null, namedSuit: null };
  const [card, suit] = move.split(":");
  return { card, namedSuit: /** @type {Suit | undefined} */ (suit) ?? null };
}

/** @param {string} rank */
export function rankSign(rank) {
  return rank === "T" ? "10" : rank;
}

/** @param {Card} card */
export function cardSign(card) {
  return rankSign(card[0]) + SUIT_SIGNS[suitOf(card)];
}

/** @param {string} suit */
export function suitName(suit) {
  return t(`suit-${suit}`);
}

/** @param {Card} card */
export function cardName(card) {
  return signName(cardSign(card));
}

/** @param {string} sign A match of `SIGN_PATTERN`. */
export function readSign(sign) {
  const suit = SUITS.find((letter) => sign.endsWith(SUIT_SIGNS[letter])) ?? "C";
  return { rank: sign.slice(0, -1), suit };
}

/** @param {string} sign A match of `SIGN_PATTERN`. */
export function signName(sign) {
  const { rank, suit } = readSign(sign);
  if (!rank) return t("one-of-suit", { suit });
  return t("card-name", { rank: t("rank-name", { rank }), suit: suitName(suit) });
}

/**
 * Spells out the signs in a text, which screen readers pronounce unevenly.
 * @param {string} text
 */
export function spoken(text) {
  return text.replace(SIGN_PATTERN, signName);
}
