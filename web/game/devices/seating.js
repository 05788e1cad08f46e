// A game's setup, as guests come and go.

import { AVATARS } from "../../core/designs.js";

/** @import { Party, Player, Setup } from "../../platform/engine/protocol.js" */

/** @typedef {Setup & { party: Party }} PartySetup */

/** @param {Setup} setup */
export function guestSeats({ seats }) {
  return seats.flatMap((kind, seat) => (kind === "guest" ? [seat] : []));
}

/**
 * The same game with everybody else at a phone of their own: the other people, if there are any,
 * or else every other seat.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function withGuests(setup) {
  if (setup.seats.includes("guest")) return setup;
  const host = setup.seats.indexOf("person");
  const isAlone = host === setup.seats.lastIndexOf("person");
  const seats = setup.seats.map((kind, seat) =>
    seat !== host && (isAlone || kind === "person") ? "guest" : kind,
  );
  return { ...setup, seats };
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
