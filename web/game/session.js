// The play loop. Each change goes to the engine, then into storage, and only then onto the screen.

import { waitUntil } from "../platform/clock.js";
import { Refusal } from "./engine.js";
import { DOUBLE_TAP_MS, readyAt, stepAt, waitsForNobody } from "./timing.js";

/** @import { Clock } from "../platform/clock.js" */
/** @import { Move, SavedGame, Setup, Snapshot, Update } from "../platform/engine/protocol.js" */
/** @import { StoredGame } from "../storage/preview.js" */
/** @import { Cause, Engine, Presenter, Store } from "./ports.js" */

/** @typedef {{ engine: Engine, store: Store, presenter: Presenter, clock: Clock }} Ports */
/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * The game as it is on show. The engine can be a dropped move ahead, or newly restarted.
 * @typedef {object} Shown
 * @property {Snapshot} table
 * @property {number} revision
 * @property {string} save
 * @property {number} at When it was put on show.
 * @property {number} restsAt When its cards stop moving.
 */

/** More restarts of the worker than this within one move are no accident. */
const MAX_ATTEMPTS = 4;

/** @param {Ports} ports */
export function createSession({ engine, store, presenter, clock }) {
  /** @type {Shown | null} */
  let shown = null;
  /**
   * A stored game that is about to take over. No move still on its way may be saved over it.
   * @type {StoredGame | null}
   */
  let takingOver = null;
  let loop = new AbortController();
  let running = Promise.resolve();
  let isUndoing = false;

  /**
   * Deals a game, in place of any other.
   * @param {Setup} setup
   * @param {string} seed
   * @param {(refusal: Refusal) => void} onRefused
   */
  function deal(setup, seed, onRefused) {
    return run(async () => {
      try {
        await advance(() => engine.ask("new", { setup, seed }), "deal");
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "bad-option")) throw error;
        onRefused(error);
      }
    });
  }

  /**
   * Takes up a stored game.
   * @param {StoredGame} stored
   */
  function resume(stored) {
    takingOver = stored;
    if (stored.preview) presenter.showPreview(stored.preview);
    return run(async () => {
      if (takingOver !== stored) return;
      takingOver = null;
      await load(stored);
    }, 0);
  }

  /** @param {Move} move */
  function play(move) {
    run(() => advance(() => engine.ask("play", { move, ...position() })));
    presenter.showPending(move);
  }

  /** Shows the hand of the person who now holds the device. */
  function reveal() {
    run(() => advance(() => engine.ask("reveal", position())));
  }

  /** Takes the game up again as a reload would, which hides the hand when people share a device. */
  function hideHand() {
    if (shown) resume({ save: shown.save, preview: null });
  }

  function nextRound() {
    run(() => advance(() => engine.ask("next", position()), "round"));
  }

  function undo() {
    if (isUndoing) return;
    isUndoing = true;
    run(async () => {
      // The move that was still on its way may have ended the round.
      if (shown?.table.canUndo) await advance(() => engine.ask("undo", position()), "undo");
    }).finally(() => {
      isUndoing = false;
    });
  }

  function fetchHint() {
    run(async () => {
      const change = await withSave(() => engine.ask("hint", position()));
      if (await commit(change, "move")) presenter.showHint(change.update.hint, change.update.table);
    }, 0);
  }

  /** Stops playing, so that another session can have the table. Resolves once all is stored. */
  function stop() {
    loop.abort();
    return running;
  }

  function position() {
    return { revision: shown?.revision ?? 0 };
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
    const guardEnd = clock.now() + guardMs;
    presenter.stopAccepting();

    const done = running.then(task);
    running = done.then(() => playOn(signal, guardEnd)).catch(recover);
    return done.catch(() => undefined);
  }

  /**
   * @param {AbortSignal} signal
   * @param {number} guardEnd
   */
  async function playOn(signal, guardEnd) {
    while (!signal.aborted && shown && waitsForNobody(shown.table)) await step(shown, signal);
    if (!shown) return;
    await waitUntil(clock, Math.max(guardEnd, readyAt(shown, presenter.pauseMs())), signal);
    if (!signal.aborted) presenter.startAccepting();
  }

  /**
   * @param {Shown} from
   * @param {AbortSignal} signal
   */
  async function step(from, signal) {
    // The computer thinks during its pause, and the pause does not depend on what it decides.
    const change = await withSave(() => engine.ask("step", position()));
    await waitUntil(clock, stepAt(from, presenter.pauseMs()), signal);
    // A hand is hidden on time, whatever is in front of it.
    if (from.table.stage !== "cover") await presenter.waitForAudience(signal);
    if (!signal.aborted) await commit(change, "move");
  }

  /**
   * @param {() => Promise<Update>} request
   * @param {Cause} [cause]
   */
  async function advance(request, cause = "move") {
    await commit(await withSave(request), cause);
  }

  /**
   * Makes a change in the engine and fetches what to store of it. An engine that is not at the
   * position on show is put back there first.
   * @template {Update} Reply
   * @param {() => Promise<Reply>} request
   * @returns {Promise<{ update: Reply, saved: SavedGame }>}
   */
  async function withSave(request) {
    for (let attempt = 1; ; attempt++) {
      try {
        const update = await request();
        return { update, saved: await engine.ask("save", { revision: update.revision }) };
      } catch (error) {
        const isAstray = error instanceof Refusal && ["stale", "no-game"].includes(error.code);
        if (!isAstray || attempt === MAX_ATTEMPTS) throw error;
        if (shown) shown.revision = (await engine.ask("load", { save: shown.save })).revision;
      }
    }
  }

  /**
   * Stores a change and shows it, unless another tab got there first: then this one catches up.
   * @param {{ update: Update, saved: SavedGame }} change
   * @param {Cause} cause
   */
  async function commit({ update: { table, revision }, saved }, cause) {
    if (cause === "deal") takingOver = null;
    if (takingOver) return false;
    const newer = await store.save(saved, { isNew: cause === "deal" });
    if (newer) {
      await load(newer);
      return false;
    }
    const motionMs = presenter.show(table, cause);
    const at = clock.now();
    shown = { table, revision, save: saved.save, at, restsAt: at + motionMs };
    return true;
  }

  /** @param {StoredGame} stored */
  async function load({ save }) {
    try {
      const { table, revision } = await engine.ask("load", { save });
      shown = { table, revision, save, at: clock.now(), restsAt: -Infinity };
      presenter.showAtOnce(table);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await store.setAside(error.code === "newer-save" ? "newer" : "damaged");
      shown = null;
      presenter.showNoGame();
    }
  }

  /** @param {unknown} error */
  function recover(error) {
    // A restarted engine forgets who holds the device, and refuses their move until they say again.
    if (error instanceof Refusal && error.code === "not-now") hideHand();
    else presenter.showCrash(error);
  }

  const currentSave = () => shown?.save ?? "";
  return { deal, resume, play, reveal, hideHand, nextRound, undo, fetchHint, stop, currentSave };
}
