// What a stored game is called in lists and questions.

import { dateName } from "../i18n/dates.js";
import { t } from "../i18n/messages.js";

/** @import { Game } from "../storage/parts/games.js" */

/** @param {Game} game */
export function gameName(game) {
  if (game.day) return t("game-of-day", { date: dateName(game.day) });
  return t("game-name", { kind: game.kind, rules: rulesName(game) });
}

/** @param {Pick<Game, "preset" | "hasHouseRules">} outline */
export function rulesName({ preset, hasHouseRules }) {
  const rules = t(`preset-${preset}`);
  return hasHouseRules ? t("with-house-rules", { rules }) : rules;
}
