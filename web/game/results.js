// What is kept of each finished game.

import { withoutOldSaves } from "../storage/parts/statistics.js";
import { change } from "../storage/store.js";
import { dayOf } from "./daily.js";

/** @import { Snapshot } from "../platform/engine/protocol.js" */
/** @import { Game } from "../storage/parts/games.js" */
/** @import { GameResult, Statistics } from "../storage/parts/statistics.js" */

/**
 * Returns the statistics with one more finished game in them.
 * @param {Statistics} statistics
 * @param {Game} game
 * @param {Snapshot} table
 * @param {string} date The date on which it ended.
 * @returns {Statistics}
 */
export function withResult(statistics, game, table, date) {
  const { results, days } = statistics;
  const day = dayOf(game, table, date);
  const isFirstTry = day && !days.some((other) => other.date === day.date);
  return {
    ...statistics,
    results: withoutOldSaves([...results, resultOf(game, table, date)]),
    days: isFirstTry ? [...days, day] : days,
  };
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 * @param {string} date
 * @returns {GameResult}
 */
function resultOf({ preset, hasHouseRules, seats, isReplay, save }, table, date) {
  return {
    date,
    preset,
    hasHouseRules,
    seats,
    totals: table.totals,
    winners: table.result?.matchWinners ?? [],
    assisted: table.assisted || isReplay,
    save,
  };
}

/** Forgets every result. Days and deals stay, so that a reset gives no second first try. */
export function resetStatistics() {
  return change("statistics", (statistics) => ({ ...statistics, results: [] }));
}
