// The stored game, which every tab shares. A tab may write only over the save that it last saw.

import { today } from "../game/daily.js";
import { ask } from "../game/engine.js";
import { withResult } from "../game/results.js";
import { inTime, transact, warnOfNoSaving } from "./database.js";
import { askToPersist } from "./persistence.js";
import { packPreview, unpackGame } from "./preview.js";
import { restoredGame } from "./restore.js";

/** @import { SavedGame } from "../platform/engine/protocol.js" */
/** @import { Fault } from "./aside.js" */
/** @import { Shelf } from "./database.js" */
/** @import { GameContents, Part } from "./formats.js" */
/** @typedef {import("./preview.js").StoredGame} StoredGame */

const channel = new BroadcastChannel("crazy8");

/** @type {Set<(game: StoredGame) => void>} */
const listeners = new Set();
/**
 * The stored game as this tab last read or wrote it, since start-up.
 * @type {GameContents | null}
 */
let seen = null;
/**
 * The game in hand, which is ahead of the stored one when storage is full.
 * @type {GameContents | null}
 */
let inHand = null;
/**
 * A save that Python refused. It must be set aside before anything takes its place.
 * @type {{ save: string | undefined, cause: Fault } | null}
 */
let refused = null;
let savesUnderWay = 0;

/**
 * Stores the game, and counts its result if it is over. If another tab has moved on, this writes
 * nothing and resolves with that tab's game.
 * @param {SavedGame} saved
 * @param {{ isNew?: boolean }} [options] A new game replaces whatever is stored.
 * @returns {Promise<StoredGame | null>}
 */
export function saveGame(saved, { isNew = false } = {}) {
  const dealtOn = (!isNew && gameInHand()?.dealtOn) || today();
  inHand = { save: saved.save, dealtOn, isCounted: false };
  return inTime(write(saved, isNew)).catch(warnOfNoSaving);
}

/**
 * @param {SavedGame} saved
 * @param {boolean} isNew
 */
async function write(saved, isNew) {
  const isOver = saved.preview.stage === "match-over";
  /** @type {Part[]} */
  const parts = isOver ? ["game", "statistics"] : ["game"];
  savesUnderWay += 1;
  try {
    const game = await transact(parts, (shelf) => putUnlessStale(shelf, saved, isNew));
    seen = game;
    if (inHand?.save === saved.save) inHand = game;
    if (game.save !== saved.save) return unpackGame(game);
    channel.postMessage(null);
    askToPersist(isOver);
    return null;
  } finally {
    savesUnderWay -= 1;
  }
}

/**
 * Returns the game that is stored afterwards.
 * @param {Shelf} shelf
 * @param {SavedGame} saved
 * @param {boolean} isNew
 * @returns {GameContents}
 */
function putUnlessStale(shelf, saved, isNew) {
  setRefusedAside(shelf);
  const before = isNew ? undefined : shelf.found.game;
  if (before && before.save !== seenSave()) return before;

  const { save, preview } = saved;
  const isOver = preview.stage === "match-over";
  const dealtOn = inHand?.dealtOn ?? today();
  if (isOver && !(before?.isCounted && before.save === save)) {
    shelf.put("statistics", withResult(shelf.found.statistics, saved, dealtOn));
  }
  const game = { save, dealtOn, isCounted: isOver, preview: packPreview(saved) };
  shelf.put("game", game);
  return game;
}

/**
 * Calls `listener` whenever another tab, or an import, has changed the stored game.
 * @param {(game: StoredGame) => void} listener
 */
export function onGameReplaced(listener) {
  listeners.add(listener);
  channel.onmessage = catchUp;
  // A frozen or cached tab hears no broadcast.
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  catchUp();
}

/** Tells this tab and the others that an import has written to storage. */
export async function announceImport() {
  channel.postMessage(null);
  await catchUp();
}

async function catchUp() {
  const stored = await transact(["game"], ({ found }) => found).catch(() => null);
  // A save under way finds out for itself. With nothing stored, the game in hand is all there is.
  if (!stored?.game || savesUnderWay > 0) return;
  if (stored.game.save === seenSave()) return;
  seen = stored.game;
  inHand = stored.game;
  for (const listener of listeners) listener(unpackGame(stored.game));
}

/**
 * Sets aside the save that this tab was last given, because Python refuses it.
 * @param {Fault} cause
 */
export async function setGameAside(cause) {
  refused = { save: seenSave(), cause };
  await inTime(transact(["game"], setRefusedAside)).catch(warnOfNoSaving);
}

/** @param {Shelf} shelf */
function setRefusedAside({ found, setAside }) {
  if (refused && found.game && found.game.save === refused.save) setAside("game", refused.cause);
}

function seenSave() {
  return (seen ?? restoredGame)?.save;
}

/** The game in hand, whether or not it could be stored. */
export function gameInHand() {
  const game = inHand ?? restoredGame;
  return game && game.save !== refused?.save ? game : null;
}

/**
 * The save, seed and link of the game in hand. A resumed game's seed is known only to Python.
 * @returns {Promise<SavedGame | null>}
 */
export async function currentSavedGame() {
  const game = gameInHand();
  return game && ask("check", { save: game.save });
}
