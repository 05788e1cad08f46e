// Moves everything between this device and a backup.

import { DEFAULT_SETTINGS } from "../../core/settings.js";
import { setState, state } from "../../core/state.js";
import { ask, Refusal } from "../../game/engine.js";
import { downloadBackup } from "../../storage/backup/download.js";
import { PARTS, readBackup } from "../../storage/backup/read.js";
import { inTime, transact } from "../../storage/database.js";
import { FORMATS } from "../../storage/formats.js";
import { announceImport, gameInHand } from "../../storage/games.js";
import { readStatistics } from "../../storage/statistics.js";

/** @import { Backup } from "../../storage/backup/read.js" */

/**
 * What this device holds. Where it can, it comes from the page, as storage may be full or refused.
 * @returns {Promise<Backup>}
 */
export async function gather() {
  const statistics = await readStatistics();
  const game = gameInHand();
  return {
    settings: { settings: state.settings },
    pictures: { pictures: state.pictures },
    ...(game && { game: { ...game, preview: undefined } }),
    statistics,
  };
}

export async function exportBackup() {
  const backup = await gather();
  const held = PARTS.filter((part) => backup[part]);
  const labelled = held.map((part) => [part, { ...FORMATS[part].label, ...backup[part] }]);
  downloadBackup("backup", Object.fromEntries(labelled));
}

/** @param {Blob} file */
export function checkBackup(file) {
  return readBackup(file, (save) =>
    ask("check", { save }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error.code === "newer-save" ? "newer" : "damaged";
    }),
  );
}

/**
 * Replaces every part that the backup holds or, if storage is full or refused, none.
 * @param {Backup} backup
 */
export function importBackup(backup) {
  return inTime(replaceParts(backup));
}

/** @param {Backup} backup */
async function replaceParts(backup) {
  await transact(PARTS, ({ put }) => {
    for (const part of PARTS) {
      const contents = backup[part];
      if (contents) put(part, contents);
    }
  });
  const { settings, pictures } = backup;
  if (settings) setState({ settings: { ...DEFAULT_SETTINGS, ...settings.settings } });
  if (pictures) setState({ pictures: pictures.pictures });
  await announceImport();
}
