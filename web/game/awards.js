// An achievement that is found out only after its game was stored.

import { today } from "../core/dates.js";
import { changeParts } from "../storage/store.js";
import { newsBetween, withAchievements } from "./career.js";

/**
 * @param {string} save The finished game. The caller knows that it was played alone and unaided.
 * @param {string} id
 */
export function award(save, id) {
  const date = today();
  return changeParts(["games", "career"], (held) => {
    const game = held.games.find((each) => each.save === save);
    if (!game) return {};
    const career = withAchievements(held.career, game, [id], date);
    const earned = [...(game.earned ?? []), ...newsBetween(held.career, career)];
    return {
      career,
      games: held.games.map((each) => (each === game ? { ...game, earned } : each)),
    };
  });
}
