// Reading and resetting the statistics. games.js adds to them.

import { NO_STATISTICS } from "../game/results.js";
import { inTime, transact, warnOfNoSaving } from "./database.js";

/** @import { Statistics } from "../game/results.js" */

/** @returns {Promise<Statistics>} */
export async function readStatistics() {
  const reading = transact(["statistics"], ({ found }) => found.statistics);
  return (await inTime(reading).catch(warnOfNoSaving)) ?? NO_STATISTICS;
}

/** Forgets every result. The deals of the day stay, so that a reset gives no second first try. */
export async function resetStatistics() {
  const resetting = transact(["statistics"], ({ found, put }) => {
    put("statistics", { results: [], days: found.statistics?.days ?? [] });
  });
  await inTime(resetting).catch(warnOfNoSaving);
}
