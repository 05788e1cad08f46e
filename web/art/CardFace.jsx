import { useMemo } from "preact/hooks";
import { CROWN, EFFECTS, PIPS, RANKS, suitPath } from "./shapes.js";
import "./suits.css";
import "./CardFace.css";

/**
 * @typedef {keyof typeof EFFECTS} Effect
 * @typedef {{ rank: string, suit: string, effect: Effect | null | undefined }} Face
 */

/** @type {Record<string, number>} */
const PIP_SCALES = { A: 1.5, 2: 1.2, 3: 1.2, 8: 0.74 };
const USUAL_PIP_SCALE = 0.88;
const BESIDE_MEDAL = ["0 -51", "0 51"];

/**
 * The face of a card, as wide as its parent. It holds a compact drawing and a full one, each on a
 * grid of 100 by 140, and the style sheet shows the one that suits its size. In both, the index
 * stays inside the left 42% and the top 48%, which is all that a crowded hand shows.
 * @param {{ card: string, effect?: Effect | null | undefined }} props
 */
export function CardFace({ card, effect }) {
  // Preact skips an element that it has already drawn.
  return useMemo(() => {
    const face = { rank: card.charAt(0), suit: card.charAt(1), effect };
    const kind = face.rank in PIPS ? "face-number" : "face-court";
    const special = effect ? "face-special" : "";
    return (
      <span
        class={`face face-${face.rank} suit-${face.suit} ${kind} ${special}`}
        aria-hidden="true"
      >
        <span class="face-panel" />
        <Compact {...face} />
        <Full {...face} />
      </span>
    );
  }, [card, effect]);
}

/**
 * An SVG transform that puts a shape's origin at x, y.
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function at(x, y, scale, verticalScale = scale) {
  return `matrix(${scale} 0 0 ${verticalScale} ${x} ${y})`;
}

/** @param {Face} props */
function Compact({ rank, suit, effect }) {
  const pip = suitPath(suit);
  return (
    <svg class="face-compact" viewBox="0 0 100 140" aria-hidden="true">
      <path
        class="face-rank"
        d={RANKS[rank]}
        transform={effect ? at(12, 7, 1, 0.8) : at(11, 9, 1.08, 1)}
      />
      <path class="face-suit" d={pip} transform={effect ? at(22, 41.5, 0.84) : at(22, 53, 1.1)} />
      {effect && <Tab effect={effect} width={41} />}
      {effect && <Medal suit={suit} effect={effect} transform={at(64, 104, 1.55)} />}
      {!effect && rank in PIPS && <path d={pip} transform={at(64, 103, 2.3)} />}
      {!effect && !(rank in PIPS) && (
        <path class="face-crown" d={CROWN} transform={at(69, 92, 1.5)} />
      )}
    </svg>
  );
}

/** @param {Face} props */
function Full({ rank, suit, effect }) {
  const pips = PIPS[rank];
  const pipScale = (!effect && PIP_SCALES[rank]) || USUAL_PIP_SCALE;
  return (
    <svg class="face-full" viewBox="0 0 100 140" aria-hidden="true">
      <path class="face-rank" d={RANKS[rank]} transform={at(9, 8, 0.78)} />
      <path class="face-suit" d={suitPath(suit)} transform={at(17, 42.5, 0.8)} />
      {effect && <Tab effect={effect} width={30} />}
      {pips && (
        <path
          class="face-pips"
          d={suitPath(suit, effect ? BESIDE_MEDAL : pips)}
          transform={at(63, 70, pipScale)}
        />
      )}
      {pips && effect && <Medal suit={suit} effect={effect} transform={at(63, 70, 1.35)} />}
      {!pips && <path class="face-crown" d={CROWN} transform={at(63, 52, 1.8)} />}
      {!pips && <Medal suit={suit} effect={effect} transform={at(63, 106, effect ? 1.1 : 0.66)} />}
    </svg>
  );
}

/**
 * The label under the index that says what a special card does.
 * @param {{ effect: Effect, width: number }} props
 */
function Tab({ effect, width }) {
  return (
    <g class="face-tab">
      <path d={`M0 53h${width - 7}a7 7 0 0 1 0 14H0z`} />
      <path class="face-sign" d={EFFECTS[effect]} transform={at(width / 2, 60, 0.64, 0.56)} />
    </g>
  );
}

/**
 * A gold-rimmed disc that bears the card's effect or, without one, its suit.
 * @param {Omit<Face, "rank"> & { transform: string }} props
 */
function Medal({ suit, effect, transform }) {
  return (
    <g transform={transform}>
      <circle r="19" />
      {effect ? <path class="face-sign" d={EFFECTS[effect]} /> : <path d={suitPath(suit)} />}
    </g>
  );
}
