import { t } from "../i18n/messages.js";
import "./Accuracy.css";

/** @import { Grades } from "../platform/engine/protocol.js" */

/**
 * One line, which keeps its place while the grades are on their way.
 * @param {{ grades: Grades | null | undefined, round: number, isOwn?: boolean }} props
 *   `isOwn` says "your", for where the line would read as the winner's.
 */
export function Accuracy({ grades, round, isOwn }) {
  const label = t(isOwn ? "accuracy-label-own" : "accuracy-label");
  return (
    <p class="accuracy muted" data-accuracy={grades?.match ?? undefined}>
      {grades && describe(grades, round, label)}
    </p>
  );
}

/**
 * @param {Grades} grades
 * @param {number} number
 * @param {string} label
 */
function describe({ rounds, match }, number, label) {
  const round = rounds[number - 1] ?? null;
  if (match === null) return "";
  if (round === null) return t("accuracy-match", { label, match });
  return t(rounds.length > 1 ? "accuracy-both" : "accuracy-round", { label, round, match });
}
