// The table as last shown, cached so that it can be painted before Python has loaded.

/** @import { SavedGame, Snapshot } from "../platform/engine/protocol.js" */
/** @import { GameContents } from "./formats.js" */

/** @typedef {{ table: string, checksum: number }} PackedPreview */
/** @typedef {{ save: string, preview: Snapshot | null }} StoredGame */

/** Raise this when `Snapshot` changes shape: older previews then fail their checksum. */
const TABLE_SHAPE = 1;

/**
 * @param {SavedGame} saved
 * @returns {PackedPreview}
 */
export function packPreview({ save, preview }) {
  const table = JSON.stringify(preview);
  return { table, checksum: checksum(save + table) };
}

/**
 * @param {GameContents} game
 * @returns {StoredGame}
 */
export function unpackGame({ save, preview }) {
  const isWhole =
    typeof preview?.table === "string" && preview.checksum === checksum(save + preview.table);
  return { save, preview: isWhole ? JSON.parse(preview.table) : null };
}

/**
 * FNV-1a, started from the shape's number.
 * @param {string} text
 */
function checksum(text) {
  let sum = TABLE_SHAPE;
  for (let place = 0; place < text.length; place += 1) {
    sum = Math.imul(sum ^ text.charCodeAt(place), 0x01000193);
  }
  return sum >>> 0;
}
