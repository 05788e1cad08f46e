import bear from "./avatars/bear.svg";
import cat from "./avatars/cat.svg";
import deer from "./avatars/deer.svg";
import fox from "./avatars/fox.svg";
import frog from "./avatars/frog.svg";
import horse from "./avatars/horse.svg";
import owl from "./avatars/owl.svg";
import panda from "./avatars/panda.svg";
import penguin from "./avatars/penguin.svg";
import rabbit from "./avatars/rabbit.svg";
import tiger from "./avatars/tiger.svg";
import wolf from "./avatars/wolf.svg";
import edna from "./rivals/edna.svg";
import frank from "./rivals/frank.svg";
import hazel from "./rivals/hazel.svg";
import pip from "./rivals/pip.svg";
import rocco from "./rivals/rocco.svg";
import rosie from "./rivals/rosie.svg";
import vega from "./rivals/vega.svg";
import ziggy from "./rivals/ziggy.svg";
import "./Avatar.css";

const ANIMALS = { fox, owl, bear, cat, panda, rabbit, wolf, horse, tiger, frog, penguin, deer };
const RIVALS = { pip, ziggy, rosie, hazel, rocco, edna, frank, vega };
/** @type {Record<string, string>} */
const DRAWINGS = { ...ANIMALS, ...RIVALS };

/**
 * A round face, as wide as its parent. A picture replaces the design.
 * @param {{ design?: string | undefined, picture?: string | null | undefined }} props
 */
export function Avatar({ design = "fox", picture }) {
  const source = picture || (DRAWINGS[design] ?? fox);
  return (
    <span class="avatar-art" aria-hidden="true">
      <img src={source} alt="" draggable={false} />
    </span>
  );
}
