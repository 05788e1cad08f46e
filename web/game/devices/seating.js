// A game's setup, as guests come and go.

import { AVATARS } from "../../core/designs.js";

/** @import { Party, Player, Setup } from "../../platform/engine/protocol.js" */

/** @typedef {Setup & { party: Party }} PartySetup */

/** @param {Setup} setup */
export function guestSeats({ seats }) {
  return seats.flatMap((kind, seat) => (kind === "guest" ? [seat] : []));
}

/**
 * Most people keep the first animal, so a later one of the same face gets one that is free.
 * @param {PartySetup} setup
 * @param {number} seat
 * @param {Player} player
 * @returns {PartySetup}
 */
export function withPlayer(setup, seat, { name, avatar }) {
  const others = setup.party.players.map((other, at) => (at === seat ? null : other));
  const isFree = (/** @type {string} */ face) => others.every((other) => other?.avatar !== face);
  const player = { name, avatar: [...AVATARS, avatar].findLast(isFree) ?? avatar };
  const players = others.map((other, at) => (at === seat ? player : other));
  return { ...setup, party: { ...setup.party, players } };
}
