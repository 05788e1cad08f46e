// Hands the player a file.

import { today } from "../../game/daily.js";

/** @import { Aside } from "../aside.js" */

export const BACKUP_LABEL = { format: "crazy8-backup", version: 1 };

/** Safari reads the file some time after the click. */
const FILE_LIFE_MS = 60_000;

/**
 * @param {string} name The middle of the file's name.
 * @param {Record<string, unknown>} parts
 */
export function downloadBackup(name, parts) {
  const text = `${toAscii(JSON.stringify({ ...BACKUP_LABEL, ...parts }))}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `crazy8-${name}-${today()}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFE_MS);
}

/**
 * The file is a backup of that one part, so a newer version, or a mended copy, can be imported.
 * @param {Aside} aside
 */
export function downloadAside({ part, value }) {
  downloadBackup(`${part}-set-aside`, { [part]: value });
}

/**
 * Escapes the rest of Unicode, so that names survive an editor that guesses the encoding wrongly.
 * @param {string} json
 */
function toAscii(json) {
  return json.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
