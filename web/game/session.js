// The play loop. Each change goes to the engine, then into storage, and only then onto the screen.

import { ask, Refusal } from "../app/python.js";
import { setState, state } from "../app/state.js";
import { showFailure } from "../boot/failure.js";
import { saveGame, setGameAside } from "../storage/games.js";
import { DOUBLE_TAP_MS } from "./doubleTap.js";
import { isMove } from "./events.js";
import { pace, waitForAudience, waitUntil } from "./pace.js";
import { present, presentAtOnce, presentHint } from "./present.js";

/** @import { Keepsake, Move, Setup, Table, Update } from "../engine/protocol.js" */
/** @import { StoredGame } from "../storage/restore.js" */

/** More restarts of the worker than this within one move are no accident. */
const MAX_ATTEMPTS = 4;
/** The stages that wait for no person, and the share of a computer's pause that each gets. */
const PAUSE_SHARES = new Map([
  ["computer", 1],
  ["forced", 0.45],
  ["cover", 1.4],
]);

/** The game as it is on show. The engine can be a dropped move ahead, or newly restarted. */
const shown = { revision: 0, save: "", at: 0, restsAt: 0 };
let loop = new AbortController();
let running = Promise.resolve();
let isUndoing = false;
/**
 * A stored game that is about to take over. No move still on its way may be saved over it.
 * @type {StoredGame | null}
 */
let takingOver = null;

/**
 * Deals a game, in place of any other.
 * @param {Setup} setup
 * @param {string} seed
 * @param {(refusal: Refusal) => void} onRefused
 */
export function deal(setup, seed, onRefused) {
  return run(async () => {
    try {
      await commit(await withKeepsake(() => ask("new", { setup, seed })), "deal");
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad-option")) throw error;
      onRefused(error);
    }
  });
}

/**
 * Takes up a stored game, painting it at once if it has a preview.
 * @param {StoredGame} stored
 */
export function resume(stored) {
  takingOver = stored;
  if (stored.preview && state.progress < 1) presentAtOnce(stored.preview);
  return run(async () => {
    if (takingOver !== stored) return;
    takingOver = null;
    await load(stored);
  }, 0);
}

/** @param {Move} move */
export function play(move) {
  run(() => advance(() => ask("play", { move, revision: shown.revision })));
  setState({ pendingMove: move });
}

/** Shows the hand of the person who now holds the device. */
export function reveal() {
  run(() => advance(() => ask("reveal", { revision: shown.revision })));
}

export function nextRound() {
  run(() => advance(() => ask("next", { revision: shown.revision }), "round"));
}

export function undo() {
  if (isUndoing) return;
  isUndoing = true;
  run(async () => {
    // The move that was still on its way may have ended the round.
    if (state.table?.canUndo)
      await advance(() => ask("undo", { revision: shown.revision }), "undo");
  });
  running.finally(() => {
    isUndoing = false;
  });
}

export function fetchHint() {
  run(async () => {
    const change = await withKeepsake(() => ask("hint", { revision: shown.revision }));
    if (await commit(change, "move")) presentHint(change.update.hint, change.update.table);
  }, 0);
}

/** Takes the game up again as a reload would, which hides the hand when people share a device. */
export function putDown() {
  resume({ save: shown.save, preview: null });
}

export function currentSave() {
  return shown.save;
}

/**
 * Drops the current loop's waits, does `task` once that loop has stopped, and plays on until a
 * person has to act, which they cannot within a double tap's time. Resolves when `task` is done.
 * @param {() => Promise<void>} task
 */
function run(task, guardMs = DOUBLE_TAP_MS) {
  loop.abort();
  loop = new AbortController();
  const { signal } = loop;
  const guardEnd = performance.now() + guardMs;
  setState({ isAccepting: false, eightToName: null, hint: null, refusal: null });

  const done = running.then(task);
  running = done.then(() => playOn(signal, guardEnd)).catch(recover);
  return done.catch(() => undefined);
}

/**
 * @param {AbortSignal} signal
 * @param {number} guardEnd
 */
async function playOn(signal, guardEnd) {
  while (!signal.aborted && state.table) {
    const { stage } = state.table;
    const share = PAUSE_SHARES.get(stage);
    if (share === undefined) {
      await waitUntil(Math.max(guardEnd, readyAt(state.table)), signal);
      if (!signal.aborted) setState({ isAccepting: true, isSettled: true });
      return;
    }
    // The computer thinks during its pause, and the pause does not depend on what it decides.
    const change = await withKeepsake(() => ask("step", { revision: shown.revision }));
    const pause = pace().move * share;
    await waitUntil(Math.max(shown.at + pause, shown.restsAt + pause / 3), signal);
    // A hand is hidden on time, whatever is in front of it.
    if (stage !== "cover") await waitForAudience(signal);
    if (!signal.aborted) await commit(change, "move");
  }
}

/**
 * When a person may act. A result lets the last card lie for a moment; a quick player need wait
 * only for their own cards to land.
 * @param {Table} table
 */
function readyAt({ result, log, viewer }) {
  if (result) return state.isSettled ? 0 : shown.restsAt + pace().move;
  const mover = log.findLast(isMove)?.seat ?? viewer;
  return mover === viewer ? shown.restsAt : 0;
}

/**
 * @param {() => Promise<Update>} request
 * @param {import("./present.js").Cause} [cause]
 */
async function advance(request, cause = "move") {
  await commit(await withKeepsake(request), cause);
}

/**
 * Makes a change in the engine and fetches what to store of it. An engine that is not at the
 * position on show is put back there first.
 * @template {Update} Reply
 * @param {() => Promise<Reply>} request
 * @returns {Promise<{ update: Reply, keepsake: Keepsake }>}
 */
async function withKeepsake(request) {
  for (let attempt = 1; ; attempt++) {
    try {
      const update = await request();
      return { update, keepsake: await ask("save", { revision: update.revision }) };
    } catch (error) {
      const isAstray = error instanceof Refusal && ["stale", "no-game"].includes(error.code);
      if (!isAstray || attempt === MAX_ATTEMPTS) throw error;
      if (shown.save) shown.revision = (await ask("load", { save: shown.save })).revision;
    }
  }
}

/**
 * Stores a change and shows it, unless another tab got there first: then this one catches up.
 * @param {{ update: Update, keepsake: Keepsake }} change
 * @param {import("./present.js").Cause} cause
 */
async function commit({ update, keepsake }, cause) {
  if (cause === "deal") takingOver = null;
  if (takingOver) return false;
  const newer = await saveGame(keepsake, { isNew: cause === "deal" });
  if (newer) {
    await load(newer);
    return false;
  }
  markShown(update, keepsake.save, present(update.table, cause));
  return true;
}

/** @param {StoredGame} stored */
async function load({ save }) {
  try {
    const update = await ask("load", { save });
    presentAtOnce(update.table);
    markShown(update, save, 0);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await setGameAside(error.code === "newer-save" ? "newer" : "damaged");
    shown.save = "";
    setState({ table: null, screen: state.screen === "table" ? "menu" : state.screen });
  }
}

/**
 * @param {Update} update
 * @param {string} save
 * @param {number} motionMs How long the cards will be moving.
 */
function markShown({ revision }, save, motionMs) {
  const at = performance.now();
  Object.assign(shown, { revision, save, at, restsAt: at + motionMs });
}

/** @param {unknown} error */
function recover(error) {
  // A restarted engine forgets who holds the device, and refuses their move until they say again.
  if (error instanceof Refusal && error.code === "not-now") {
    putDown();
    return;
  }
  reportError(error);
  showFailure("crashed");
}
