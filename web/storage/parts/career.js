import { isCount, isDate, shaped, tableOf } from "../checks.js";

/**
 * @typedef {object} Career
 * @property {number} rung How many rungs of the ladder have been climbed.
 * @property {Record<string, string>} achievements The date on which each was earned.
 */

/** @type {import("../formats.js").Format<Career>} */
export const career = {
  format: "crazy8-career",
  empty: { rung: 0, achievements: {} },
  isSound: shaped({ rung: isCount, achievements: tableOf(isDate) }),
  merge: (here, file) => ({
    rung: Math.max(here.rung, file.rung),
    achievements: { ...file.achievements, ...here.achievements },
  }),
  count: ({ rung, achievements }) => rung + Object.keys(achievements).length,
};
