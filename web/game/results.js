// What is kept of each finished game.

import ruleBook from "crazy8:rule-book";
import { dailyDate, dayOf, today } from "./daily.js";

/** @import { SavedGame, Preset, SeatKind, Setup } from "../platform/engine/protocol.js" */
/** @import { Day } from "./daily.js" */

/**
 * @typedef {object} GameResult
 * @property {string} date The local date on which it ended.
 * @property {Preset} preset
 * @property {boolean} hasHouseRules
 * @property {SeatKind[]} seats
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {boolean} assisted
 * @property {string} [save] Only for recent games.
 */

/** @typedef {{ results: GameResult[], days: Day[] }} Statistics Both lists start with the oldest. */

export const RECENT_GAMES = 20;

/** @type {Statistics} */
export const NO_STATISTICS = { results: [], days: [] };

/**
 * Returns the statistics with one more finished game in them.
 * @param {Statistics | undefined} statistics
 * @param {SavedGame} saved
 * @param {string} dealtOn
 * @returns {Statistics}
 */
export function withResult(statistics, saved, dealtOn) {
  const { results, days } = statistics ?? NO_STATISTICS;
  const date = dailyDate(saved);
  const isOnItsDate = date === dealtOn || date === today();
  const isFirstTry = !days.some((day) => day.date === date);
  return {
    results: withoutOldSaves([...results, resultOf(saved)]),
    days: date && isOnItsDate && isFirstTry ? [...days, dayOf(date, saved.preview)] : days,
  };
}

/**
 * @param {SavedGame} saved
 * @returns {GameResult}
 */
function resultOf({ save, preview: { setup, totals, result, assisted } }) {
  return {
    date: today(),
    preset: setup.preset,
    hasHouseRules: hasHouseRules(setup),
    seats: setup.seats,
    totals,
    winners: result?.matchWinners ?? [],
    assisted,
    save,
  };
}

/**
 * @param {GameResult[]} results
 * @returns {GameResult[]}
 */
export function withoutOldSaves(results) {
  const firstRecent = results.length - RECENT_GAMES;
  return results.map(({ save, ...rest }, place) =>
    save === undefined || place < firstRecent ? rest : { ...rest, save },
  );
}

/**
 * Whether play differs from the preset's. The number of players and a match's length do not count.
 * @param {Setup} setup
 */
function hasHouseRules({ preset, rules }) {
  /** @type {Record<string, unknown>} */
  const usual = { ...ruleBook.presets[preset], players: rules.players, target: rules.target };
  return Object.entries(rules).some(([name, value]) => value !== usual[name]);
}
