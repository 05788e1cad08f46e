// Keeps the page in the language that the settings, or else the browser, ask for.

import { onStateChange, setState, state, until } from "../core/state.js";
import { browserLanguage, LANGUAGES, loadCatalogue, t } from "./messages.js";

/** @import { Language } from "./messages.js" */

/** @type {{ language: Language, isWhole: boolean } | null} */
let requested = null;
let isWholeNeeded = false;
let isWholeInUse = false;

/** Resolves once the first screen's texts are in use. */
export async function followLanguage() {
  await update();
  onStateChange(update);
  addEventListener("languagechange", update);
}

/** Resolves once all texts are in use. From then on, a change of language brings them all. */
export function completeCatalogue() {
  isWholeNeeded = true;
  update();
  return until(() => isWholeInUse);
}

async function update() {
  const language = state.settings.language ?? browserLanguage();
  if (language === requested?.language && isWholeNeeded === requested.isWhole) return;
  const request = { language, isWhole: isWholeNeeded };
  requested = request;
  // Set first, so that the failure screen speaks it if the catalogue does not arrive.
  document.documentElement.lang = LANGUAGES[language].tag;
  const putToUse = await loadCatalogue(language, request.isWhole);
  if (requested !== request) return;
  putToUse();
  isWholeInUse = request.isWhole;
  document.title = t("title");
  setState({ language });
}
