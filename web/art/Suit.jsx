import { suitPath } from "./shapes.js";
import "./suits.css";

/**
 * A suit's symbol, as high as the text around it, in its colour for an ivory ground.
 * @param {{ suit: string }} props
 */
export function Suit({ suit }) {
  return (
    <svg class={`suit suit-${suit}`} viewBox="-12.5 -12.5 25 25" aria-hidden="true">
      <path d={suitPath(suit)} />
    </svg>
  );
}
