import { t } from "../i18n/messages.js";
import "./Accuracy.css";

/** @import { Grades } from "../platform/engine/protocol.js" */

/**
 * One line, which keeps its place while the grades are on their way.
 * @param {{ grades: Grades | null | undefined, round: number }} props
 */
export function Accuracy({ grades, round }) {
  return (
    <p class="accuracy muted" data-accuracy={grades?.match ?? undefined}>
      {grades && describe(grades, round)}
    </p>
  );
}

/**
 * @param {Grades} grades
 * @param {number} number
 */
function describe({ rounds, match }, number) {
  const round = rounds[number - 1] ?? null;
  if (match === null) return "";
  if (round === null) return t("accuracy-match", { match });
  return t(rounds.length > 1 ? "accuracy-both" : "accuracy-round", { round, match });
}
