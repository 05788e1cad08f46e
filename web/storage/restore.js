// Reads, at start-up, what an earlier visit left.

import { setState, state } from "../core/state.js";
import { inTime, transact, warnOfNoSaving } from "./database.js";
import { unpackGame } from "./preview.js";

/** @typedef {import("./preview.js").StoredGame} StoredGame */

/**
 * The game that start-up handed to the page.
 * @type {import("./formats.js").GameContents | undefined}
 */
export let restoredGame;

/**
 * Puts the stored settings and pictures into the state. It never rejects, and never hangs.
 * @returns {Promise<StoredGame | null>}
 */
export async function restore() {
  restoredGame = (await inTime(read()).catch(warnOfNoSaving)) ?? undefined;
  return restoredGame ? unpackGame(restoredGame) : null;
}

async function read() {
  const stored = await transact(["settings", "pictures", "game"], ({ found }) => found);
  setState({
    settings: { ...state.settings, ...stored.settings?.settings },
    pictures: { ...stored.pictures?.pictures },
  });
  return stored.game;
}
