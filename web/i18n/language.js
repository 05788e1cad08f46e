// Keeps the page in the language that the settings, or else the browser, ask for.

import { onStateChange, setState, state } from "../app/state.js";
import { browserLanguage, LANGUAGES, loadCatalogue, t } from "./messages.js";

/** @import { Language } from "./messages.js" */

/** @type {Language | null} */
let wanted = null;

/** Resolves once the first catalogue is in use. */
export async function followLanguage() {
  await update();
  onStateChange(update);
  addEventListener("languagechange", update);
}

async function update() {
  const language = state.settings.language ?? browserLanguage();
  if (language === wanted) return;
  wanted = language;
  // Set first, so that the failure screen speaks it if the catalogue does not arrive.
  document.documentElement.lang = LANGUAGES[language].tag;
  const putToUse = await loadCatalogue(language);
  if (language !== wanted) return;
  putToUse();
  document.title = t("title");
  setState({ language });
}
