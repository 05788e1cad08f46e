// The ways into a new game: the menu, a link, and dealing again.

import { dismiss, notify } from "../core/notices.js";
import { isGameUnderWay, setState, state, until } from "../core/state.js";
import { session, sessionIsReady } from "../game/active.js";
import { ask, Refusal } from "../game/engine.js";
import { readFragment } from "../game/fragment.js";
import { closeAllDialogs, confirm } from "../ui/dialogs.jsx";
import {
  applyLinkedSettings,
  clearAddress,
  dealsGame,
  hasGameLink,
  limitsOf,
  reportBadPart,
} from "./address.js";

/** @import { Setup } from "../platform/engine/protocol.js" */

/** 32 signs, without those that are easily misread. */
const SEED_SIGNS = "abcdefghijkmnpqrstuvwxyz23456789";
const SEED_LENGTH = 10;

/**
 * Deals a game, after asking if one is under way.
 * @param {Setup} setup
 * @param {string} [seed]
 */
export async function startGame(setup, seed = randomSeed()) {
  dismissComplaints();
  await sessionIsReady;
  if (isGameUnderWay() && !(await confirmReplacing("replace-game"))) return;
  await dealAndShow(setup, seed);
}

/** Deals again with the settings of the game on the table. */
export function dealAgain() {
  if (state.table && state.screen === "table") startGame(state.table.setup);
}

/**
 * Deals the game of a link or a code, after asking if one is under way. A notice names a bad part.
 * @param {string} text
 */
export function openLink(text) {
  dismissComplaints();
  return dealParts(readFragment(text));
}

/** @param {Record<string, string>} parts */
async function dealParts(parts) {
  try {
    const { setup, seed } = await ask("link", { parts });
    if (isGameUnderWay()) {
      leaveLoading();
      if (!(await confirmReplacing("replace-with-link"))) return;
    }
    await dealAndShow(setup, seed ?? randomSeed());
  } catch (error) {
    if (!(error instanceof Refusal && error.option)) throw error;
    reportBadPart(error.option, parts[error.option] ?? "");
    leaveLoading();
  }
}

/**
 * Opens the link in the address, now and whenever it changes.
 * @param {Promise<void>} resumed The stored game comes first: a link may have to ask about it.
 */
export function followLinks(resumed) {
  async function openAddress() {
    const link = location.hash;
    // Back from a dialog can bring the link into the address again; the mark tells it from news.
    if (link) history.replaceState({ ...history.state, isLinkRead: true }, "");
    if (hasGameLink()) {
      if (!isGameUnderWay()) setState({ screen: "loading" });
      // Until Python is ready the link stays, so that a reload does not lose it.
      await until(() => state.progress === 1);
      await resumed;
    }
    const isSuperseded = link !== location.hash && hasGameLink();
    if (isSuperseded) return;
    clearAddress();
    const parts = readFragment(link);
    if (dealsGame(parts)) await dealParts(parts);
  }

  addEventListener("hashchange", () => {
    if (history.state?.isLinkRead) {
      if (state.progress === 1) clearAddress();
      return;
    }
    dismissComplaints();
    applyLinkedSettings();
    openAddress();
  });
  openAddress();
}

/**
 * @param {Setup} setup
 * @param {string} seed
 */
async function dealAndShow(setup, seed) {
  closeAllDialogs();
  if (state.screen === "menu") setState({ screen: "loading" });
  await session().deal(setup, seed, ({ option = "" }) => {
    const variables = { name: option, ...limitsOf(option) };
    notify({ message: { key: "bad-house-rule", variables }, isProblem: true });
    setState({ screen: "menu" });
  });
}

function leaveLoading() {
  if (state.screen === "loading") setState({ screen: state.table ? "table" : "menu" });
}

/** @param {string} key */
function confirmReplacing(key) {
  return confirm({ title: "replace-title", text: { key }, yes: "new-game", no: "keep-playing" });
}

/** A complaint about the last try does not hold for the next. */
function dismissComplaints() {
  const keys = ["bad-link", "bad-house-rule"];
  for (const notice of state.notices) if (keys.includes(notice.message.key)) dismiss(notice);
}

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_SIGNS[byte % SEED_SIGNS.length]).join("");
}
