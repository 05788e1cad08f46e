import { CardBack } from "../../art/CardBack.jsx";
import { state } from "../../core/state.js";

/** A card's back, as the player has chosen it. */
export function Back() {
  return <CardBack design={state.settings.back} picture={state.pictures.back} />;
}
