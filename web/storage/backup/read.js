// Checks the whole of a backup file. Nothing here writes.

import { withoutOldSaves } from "../../game/results.js";
import { FORMATS, faultIn, faultInLabel } from "../formats.js";
import { packPreview } from "../preview.js";
import { BACKUP_LABEL } from "./download.js";
import { BadFile, readJsonObject } from "./jsonFile.js";

/** @import { SavedGame } from "../../platform/engine/protocol.js" */
/** @import { Fault } from "../aside.js" */
/** @import { Contents, Part } from "../formats.js" */

/** @typedef {Partial<Contents>} Backup */

export const PARTS = /** @type {Part[]} */ (Object.keys(FORMATS));

/**
 * Resolves with the parts that the file holds, or rejects with a `BadFile`.
 * @param {Blob} file
 * @param {(save: string) => Promise<SavedGame | Fault>} replay Python's verdict on a game.
 * @returns {Promise<Backup>}
 */
export async function readBackup(file, replay) {
  const { settings, pictures, game, statistics } = soundParts(
    await readJsonObject(file, BACKUP_LABEL.format),
  );

  /** @type {(save: string, part: Part) => Promise<SavedGame>} */
  async function check(save, part) {
    const verdict = await replay(save);
    if (typeof verdict === "string") throw refusal(verdict, part);
    return verdict;
  }

  /** @type {Backup} */
  const backup = {};
  if (settings) backup.settings = { settings: settings.settings };
  if (pictures) backup.pictures = { pictures: pictures.pictures };
  if (game) {
    const saved = await check(game.save, "game");
    const { dealtOn, isCounted } = game;
    backup.game = { save: saved.save, dealtOn, isCounted, preview: packPreview(saved) };
  }
  if (statistics) {
    backup.statistics = { results: withoutOldSaves(statistics.results), days: statistics.days };
    for (const { save } of backup.statistics.results) {
      if (save !== undefined) await check(save, "statistics");
    }
  }
  return backup;
}

/**
 * @param {Record<string, any>} data
 * @returns {Backup}
 */
function soundParts(data) {
  if (data.format !== BACKUP_LABEL.format) throw new BadFile("wrong-file");
  const fileFault = faultInLabel(BACKUP_LABEL, data);
  if (fileFault) throw refusal(fileFault, "version");
  const held = PARTS.filter((part) => part in data);
  if (held.length === 0) throw new BadFile("empty");
  for (const part of held) {
    const fault = faultIn(part, data[part]);
    if (fault) throw refusal(fault, part);
  }
  return data;
}

/**
 * @param {Fault} fault
 * @param {Part | "version"} part
 */
function refusal(fault, part) {
  return fault === "newer" ? new BadFile("newer") : new BadFile("damaged", { part });
}
