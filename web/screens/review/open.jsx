import { notify } from "../../core/notices.js";
import { ask, Refusal } from "../../game/engine.js";
import { openDialog } from "../../ui/dialogs.jsx";
import { Review } from "./Review.jsx";

let isOpening = false;

/**
 * Opens the review of a saved game, at its last round.
 * @param {string} save
 */
export async function openReview(save) {
  if (isOpening) return;
  isOpening = true;
  try {
    const { preview } = await ask("check", { save });
    const content = () => <Review save={save} setup={preview.setup} rounds={preview.round} />;
    openDialog({ title: "review", size: "full", content });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify({ message: { key: "review-unreadable" }, isProblem: true });
  } finally {
    isOpening = false;
  }
}
