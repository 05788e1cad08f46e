// Keeps the page in the language that the settings, or else the browser, ask for.

import { onStateChange, setState, state, until } from "../core/state.js";
import { readText } from "../platform/boot/assets.js";
import { giveUp } from "../platform/boot/failure.js";
import { browserLanguage, LANGUAGES, setCatalogue, t } from "./messages.js";

/** @import { Language } from "./messages.js" */

/** @type {{ language: Language, isWhole: boolean } | null} */
let requested = null;
let isWholeNeeded = false;
let isWholeInUse = false;
/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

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

/** @param {string} asset */
function fetchTexts(asset) {
  const texts = fetched.get(asset) ?? readText(asset).catch((error) => giveUp("download", error));
  fetched.set(asset, texts);
  return texts;
}

async function update() {
  const language = state.settings.language ?? browserLanguage();
  if (language === requested?.language && isWholeNeeded === requested.isWhole) return;
  const request = { language, isWhole: isWholeNeeded };
  requested = request;
  // Set first, so that the failure screen speaks it if the catalogue does not arrive.
  document.documentElement.lang = LANGUAGES[language].tag;
  const parts = request.isWhole ? ["first", "rest"] : ["first"];
  const texts = await Promise.all(parts.map((part) => fetchTexts(`${language}-${part}.ftl`)));
  if (requested !== request) return;
  setCatalogue(language, texts);
  isWholeInUse = request.isWhole;
  document.title = t("title");
  setState({ language });
}
