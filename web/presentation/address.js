// The link in the address bar.

import ruleBook from "crazy8:rule-book";
import { notify } from "../core/notices.js";
import { SPEEDS } from "../core/settings.js";
import { isCutShort, readFragment } from "../game/fragment.js";
import { isLanguage, LANGUAGES } from "../i18n/messages.js";
import { changeSettings } from "../storage/settings.js";

const LONGEST_QUOTE = 40;

/**
 * Whether a text holds the link to a game, or a piece of one.
 * @param {string} text
 */
export function holdsGame(text) {
  const parts = readFragment(text);
  return [...ruleBook.linkParts, "name"].some((name) => name in parts) || isCutShort(text);
}

export function hasGameLink() {
  return holdsGame(location.hash);
}

/** Takes `lang` and `speed` from the address. They need no Python, so they apply at once. */
export function applyLinkedSettings() {
  const parts = readFragment(location.hash);
  const language = parts.lang?.toLowerCase().split("-")[0];
  if (isLanguage(language)) changeSettings({ language });
  else if ("lang" in parts) reportBadPart("lang", parts.lang);

  const speed = SPEEDS.find((name) => name === parts.speed?.toLowerCase());
  if (speed) changeSettings({ speed });
  else if ("speed" in parts) reportBadPart("speed", parts.speed);
}

/** Drops the fragment, so that a reload resumes the game instead of dealing it again. */
export function clearAddress() {
  if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function reportBadPart(name, value) {
  const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  const languages = Object.keys(LANGUAGES).join(", ");
  const variables = { name, value: shown, languages, ...limitsOf(name) };
  notify({ message: { key: "bad-link", variables }, isProblem: true });
}

/**
 * The least and the greatest value of a numeric option, for a message.
 * @param {string} name
 */
export function limitsOf(name) {
  const range = Object.entries(ruleBook.ranges).find(([option]) => option === name);
  const [min, max] = range?.[1] ?? [0, 0];
  return { min, max };
}
