import { dailySeed, shuffleMark } from "../../core/deals.js";
import {
  isCount,
  isDate,
  isFlag,
  isPreset,
  isRuleSetLabel,
  isSeats,
  isText,
  like,
  listOf,
  oneOf,
  optional,
  shaped,
} from "../checks.js";
import { union } from "../union.js";

/** @import { Preset, SeatKind } from "../../platform/engine/protocol.js" */
/** @import { Check } from "../checks.js" */

/**
 * @typedef {object} GameResult
 * @property {string} date The date on which it ended.
 * @property {Preset} preset
 * @property {boolean} hasHouseRules
 * @property {{ id: string, name: string }} [ruleSet] The kept set, as it was named at the deal.
 * @property {SeatKind[]} seats
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {boolean} assisted By an undo, a hint or having seen the deal before.
 * @property {number} [accuracy] In percent, once the coach has graded the game.
 * @property {string} [day] The date of the deal of the day that it was the first try at.
 * @property {string} [save] Only for recent games.
 */

/**
 * @typedef {object} Day How one deal of the day went. It names no card.
 * @property {string} date
 * @property {"won" | "tied" | "lost"} outcome
 * @property {number} margin In points.
 * @property {string} trail The player's moves: "p" for a card played, "d" for a draw.
 * @property {boolean} assisted
 * @property {boolean} isLate Whether it was played after its date.
 * @property {number} [accuracy]
 */

/**
 * Each list starts with the oldest.
 * @typedef {object} Statistics
 * @property {GameResult[]} results
 * @property {Day[]} days
 * @property {number[]} shuffles The marks of the seeds that have been dealt here.
 */

export const RECENT_GAMES = 20;
const SHUFFLES_REMEMBERED = 2000;

/** @type {Check} */
const isPercent = (value) => isCount(value) && value <= 100;

/** @type {Check} */
const isResult = (result) =>
  shaped({
    date: isDate,
    preset: isPreset,
    hasHouseRules: isFlag,
    ruleSet: optional(isRuleSetLabel),
    seats: isSeats,
    totals: listOf(isCount),
    winners: listOf(isCount),
    assisted: isFlag,
    accuracy: optional(isPercent),
    day: optional(isDate),
    save: optional(isText),
  })(result) &&
  result.totals.length === result.seats.length &&
  result.winners.length > 0 &&
  listOf((seat) => seat < result.seats.length)(result.winners);

const isDay = shaped({
  date: isDate,
  outcome: oneOf(["won", "tied", "lost"]),
  margin: isCount,
  trail: like(/^[pd]*$/),
  assisted: isFlag,
  isLate: isFlag,
  accuracy: optional(isPercent),
});

/** @type {import("../formats.js").Format<Statistics>} */
export const statistics = {
  format: "crazy8-statistics",
  empty: { results: [], days: [], shuffles: [] },
  isSound: shaped({ results: listOf(isResult), days: listOf(isDay), shuffles: listOf(isCount) }),
  upgrades: [toVersion2],
  merge: (here, file) => combine(here, file, file.results),
  adoption: { mark: ({ results }) => results.length, adopt },
};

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
 * @param {number[]} shuffles
 * @param {number[]} more
 */
export function withShuffles(shuffles, more) {
  return union(shuffles, more).slice(-SHUFFLES_REMEMBERED);
}

/**
 * A day that was played, or a deal that was seen, is never forgotten for another copy's sake.
 * @param {Statistics} here
 * @param {Statistics} other
 * @param {GameResult[]} results
 * @returns {Statistics}
 */
function combine(here, other, results) {
  const dateOf = (/** @type {Day} */ day) => day.date;
  const onTime = (/** @type {Statistics} */ { days }) => days.filter((day) => !day.isLate);
  const preferred = [onTime(here), onTime(other), here.days, other.days];
  const days = preferred.reduce((kept, more) => union(kept, more, dateOf));
  return {
    results: withoutOldSaves(results),
    days: days.sort((one, another) => one.date.localeCompare(another.date)),
    shuffles: withShuffles(other.shuffles, here.shuffles),
  };
}

/**
 * @param {Statistics} held
 * @param {Statistics} older
 * @param {number} [mark] How many of the older results have been taken in.
 */
function adopt(held, older, mark = 0) {
  const saves = new Set(held.results.flatMap(({ save }) => save ?? []));
  const news = older.results.slice(mark).filter(({ save }) => !save || !saves.has(save));
  return news.length > 0 ? combine(held, older, [...held.results, ...news]) : held;
}

/**
 * Version 1 has no late days, and knows a deal only by a recent save or by its day.
 * @param {{ results: GameResult[], days: Day[] }} fields
 */
function toVersion2({ results, days }) {
  const seeds = [...days.map(({ date }) => dailySeed(date)), ...results.flatMap(seedsOf)];
  return {
    statistics: {
      results,
      days: days.map((day) => ({ ...day, isLate: false })),
      shuffles: [...new Set(seeds.map(shuffleMark))],
    },
  };
}

/** @param {GameResult} result */
function seedsOf({ save }) {
  return /"seed": ?"([^"]*)"/.exec(save ?? "")?.slice(1) ?? [];
}
