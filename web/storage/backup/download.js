// Hands the player a file.

import { today } from "../../core/dates.js";

/** Safari reads the file some time after the click. */
const FILE_LIFE_MS = 60_000;

/**
 * @param {string} name The middle of the file's name.
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${fileName(name)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFE_MS);
}

/** @param {string} name */
export function fileName(name) {
  return `crazy8-${name}-${today()}`;
}
