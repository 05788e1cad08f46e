// The deal of the day. Its seed is its date, so everyone gets the same one with no server.

import ruleBook from "crazy8:rule-book";

/** @import { SavedGame, Setup, Snapshot } from "../platform/engine/protocol.js" */

/**
 * @typedef {object} Day How one deal of the day went. It names no card.
 * @property {string} date
 * @property {"won" | "tied" | "lost"} outcome
 * @property {number} margin In points.
 * @property {string} trail The player's moves: "p" for a card played, "d" for a draw.
 * @property {boolean} assisted
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/** @type {Setup} */
export const DAILY_SETUP = {
  preset: "classic",
  rules: ruleBook.presets.classic,
  seats: ["person", "hard"],
};

/**
 * The date on this device's calendar, as YYYY-MM-DD.
 * @param {Date} moment
 */
export function localDate(moment) {
  return dateAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function today() {
  return localDate(new Date());
}

/**
 * Dates are counted in UTC, where every day is as long as the next.
 * @param {string} date
 * @param {number} count
 */
export function addDays(date, count) {
  return dateAt(Date.parse(date) + count * DAY_MS);
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {string} date */
export function dailySeed(date) {
  return `daily-${date}`;
}

/** @param {string} date */
export function dailyLink(date) {
  return `rules=classic&level=hard&seed=${dailySeed(date)}`;
}

/**
 * The date whose deal this game is, if any. A link spells out the seed and the whole setup.
 * @param {SavedGame} saved
 */
export function dailyDate({ link }) {
  const date = link.slice(-"YYYY-MM-DD".length);
  const time = Date.parse(date);
  return link === dailyLink(date) && !Number.isNaN(time) && dateAt(time) === date ? date : null;
}

/**
 * @param {string} date
 * @param {Snapshot} table The finished game.
 * @returns {Day}
 */
export function dayOf(date, { totals: [own, other], log, assisted }) {
  const marks = log.map((event) => {
    if (event.type === "played" && event.seat === 0) return "p";
    return event.type === "drew" && event.seat === 0 ? "d" : "";
  });
  const decided = own < other ? "won" : "lost";
  return {
    date,
    outcome: own === other ? "tied" : decided,
    margin: Math.abs(own - other),
    trail: marks.join(""),
    assisted,
  };
}

/**
 * Runs of days on which the deal was finished. The current one lasts until a whole day is missed.
 * @param {Day[]} days
 */
export function dailyStreaks(days) {
  /** @type {Map<string, number>} */
  const runEndingOn = new Map();
  let best = 0;
  for (const date of days.map((day) => day.date).sort()) {
    const run = (runEndingOn.get(addDays(date, -1)) ?? 0) + 1;
    runEndingOn.set(date, run);
    best = Math.max(best, run);
  }
  const current = runEndingOn.get(today()) ?? runEndingOn.get(addDays(today(), -1)) ?? 0;
  return { current, best };
}
