import { t } from "../../i18n/messages.js";
import "./ChanceChart.css";

const CERTAIN = 1000;

/** @param {number} thousandths */
export function percent(thousandths) {
  return Math.round(thousandths / 10);
}

/**
 * The chance to win through the round. An unseen slider lies over it, for touch and keys alike.
 * @param {{
 *   chances: number[], length: number, players: number, isMatch: boolean,
 *   marks: import("./useAnalysis.js").Mark[], place: number, onChoose: (place: number) => void,
 * }} props
 */
export function ChanceChart({ chances, length, players, isMatch, marks, place, onChoose }) {
  const last = Math.max(length - 1, 1);
  const points = chances.map((chance, frame) => `${frame},${CERTAIN - chance}`).join(" ");
  const chance = chances.at(place);
  const reading = chance === undefined ? "…" : t("percent", { value: percent(chance) });

  /** @param {number} frame */
  const spotOf = (frame) => ({
    left: `${(frame / last) * 100}%`,
    bottom: `${(chances[frame] / CERTAIN) * 100}%`,
  });

  return (
    <div class="chance">
      <p class="chance-head">
        <span class="caption">{t(isMatch ? "review-chance-match" : "review-chance-round")}</span>
        <b>{reading}</b>
      </p>
      <div class="chance-plot">
        <svg viewBox={`0 0 ${last} ${CERTAIN}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="chance-even" d={`M0 ${CERTAIN - CERTAIN / players}H${last}`} />
          <polygon
            points={`0,${CERTAIN} ${points} ${Math.max(chances.length - 1, 0)},${CERTAIN}`}
          />
          <polyline points={points} />
          <path class="chance-now" d={`M${place} 0V${CERTAIN}`} />
        </svg>
        <span class="chance-legend">{t("review-even", { value: percent(CERTAIN / players) })}</span>
        {marks.map(({ frame, grade }) => (
          <span key={frame} class="chance-mark" data-grade={grade} style={spotOf(frame)} />
        ))}
        {chance !== undefined && <span class="chance-dot" style={spotOf(place)} />}
        <input
          type="range"
          min={0}
          max={last}
          value={place}
          aria-label={t("review-position")}
          aria-valuetext={t("review-reading", { number: place + 1, chance: reading })}
          onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
