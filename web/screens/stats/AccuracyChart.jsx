import { t } from "../../i18n/messages.js";

const WIDTH = 320;
const HEIGHT = 96;
const MARGIN = 10;
const LABEL_WIDTH = 34;
const GAMES_SHOWN = 50;
/** The line is the mean of this many games, as a single one says little. */
const GAMES_IN_MEAN = 10;
const FEWEST_STEPS = 8;
const SCALE_STEP = 20;

/**
 * Each graded game as a dot, and their running mean as a line.
 * @param {{ accuracies: number[] }} props In percent, the oldest first.
 */
export function AccuracyChart({ accuracies }) {
  const shown = accuracies.slice(-GAMES_SHOWN);
  const means = shown.map((_, place) =>
    meanUpTo(accuracies, accuracies.length - shown.length + place),
  );
  const lowest = Math.min(100 - SCALE_STEP, ...shown, ...means);
  const bottom = Math.floor(lowest / SCALE_STEP) * SCALE_STEP;
  const step = (WIDTH - LABEL_WIDTH - 2 * MARGIN) / Math.max(FEWEST_STEPS, shown.length - 1);
  const x = (/** @type {number} */ place) => LABEL_WIDTH + MARGIN + place * step;
  const y = (/** @type {number} */ percent) =>
    MARGIN + ((100 - percent) / (100 - bottom)) * (HEIGHT - 2 * MARGIN);

  const games = Math.min(GAMES_IN_MEAN, shown.length);
  const sentences = [t("stats-accuracy-now", { games, percent: means[means.length - 1] })];
  if (accuracies.length >= 2 * GAMES_IN_MEAN) {
    const percent = meanUpTo(accuracies, accuracies.length - 1 - GAMES_IN_MEAN);
    sentences.push(t("stats-accuracy-before", { games, percent }));
  }

  return (
    <figure class="form-chart accuracy-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        {[100, bottom].map((percent) => (
          <g key={percent}>
            <text x={LABEL_WIDTH} y={y(percent)}>{`${percent}%`}</text>
            <line x1={x(0)} x2={WIDTH - MARGIN} y1={y(percent)} y2={y(percent)} />
          </g>
        ))}
        {shown.map((percent, place) => (
          <circle key={place} cx={x(place)} cy={y(percent)} r="2.5" />
        ))}
        <polyline points={means.map((mean, place) => `${x(place)},${y(mean)}`).join(" ")} />
      </svg>
      <figcaption>
        {sentences.map((sentence) => (
          <span key={sentence}>{sentence}</span>
        ))}
      </figcaption>
    </figure>
  );
}

/**
 * @param {number[]} accuracies
 * @param {number} last
 */
function meanUpTo(accuracies, last) {
  const run = accuracies.slice(Math.max(0, last + 1 - GAMES_IN_MEAN), last + 1);
  return Math.round(run.reduce((sum, percent) => sum + percent) / run.length);
}
