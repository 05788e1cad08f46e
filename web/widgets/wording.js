// Dates and kinds of game in words. Chromium has no Mongolian date formats.

import { isSolo, levelOf } from "../game/summary.js";
import { t } from "../i18n/messages.js";

/** @import { GameResult } from "../game/results.js" */

/** @param {string} date As YYYY-MM-DD. */
export function dateName(date) {
  const [, month, day] = date.split("-").map(Number);
  return t("short-date", { month, day });
}

/** @param {Pick<GameResult, "preset" | "hasHouseRules">} result */
export function rulesName({ preset, hasHouseRules }) {
  const rules = t(`preset-${preset}`);
  return hasHouseRules ? t("stats-house-rules", { rules }) : rules;
}

/** @param {GameResult} result */
export function kindName(result) {
  return t("stats-kind", {
    rules: rulesName(result),
    level: opponentsName(result),
    players: result.seats.length,
  });
}

/** @param {GameResult} result */
function opponentsName(result) {
  if (!isSolo(result)) return t("stats-together");
  const level = levelOf(result);
  return level === "mixed" ? t("stats-mixed") : t(`level-${level}`);
}
