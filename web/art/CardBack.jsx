import bloom from "./backs/bloom.svg";
import crimson from "./backs/crimson.svg";
import deco from "./backs/deco.svg";
import harlequin from "./backs/harlequin.svg";
import knot from "./backs/knot.svg";
import moon from "./backs/moon.svg";
import steppe from "./backs/steppe.svg";
import waves from "./backs/waves.svg";
import "./CardBack.css";

/** @type {Record<string, string>} */
const DRAWINGS = { crimson, deco, waves, knot, moon, harlequin, steppe, bloom };

/**
 * The back of a card, as wide as its parent. A picture replaces the design.
 * @param {{ design?: string | undefined, picture?: string | null | undefined }} props
 */
export function CardBack({ design = "crimson", picture }) {
  const source = picture || (DRAWINGS[design] ?? crimson);
  return (
    <span class="card-back" aria-hidden="true">
      <img src={source} alt="" draggable={false} />
    </span>
  );
}
