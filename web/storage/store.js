// The page's copy of all that is stored. A change is a pure function: it is applied to the copy at
// once, and then to what storage really holds, so that it undoes nothing that another tab did.

import { setState } from "../core/state.js";
import { clock } from "../platform/clock.js";
import { transact } from "./database.js";
import { formatOf, PARTS } from "./formats.js";
import { inTime, warnOfNoSaving, withdrawWarning } from "./patience.js";

/** @import { Edit, SetAside } from "./database.js" */
/** @import { Part, Parts } from "./formats.js" */

/** @typedef {{ parts: Part[], edit: Edit, isTaken?: boolean }} Change */

const RETRY_MS = 2000;

/** What storage held when each part was last read. */
let lastRead = /** @type {Parts} */ (
  Object.fromEntries(PARTS.map((part) => [part, formatOf(part).empty]))
);

/**
 * What storage holds, with the changes that are still on their way there.
 * @type {Readonly<Parts>}
 */
export let stored = lastRead;

/** @type {Change[]} */
let waiting = [];
let hasRead = false;
let cancelRetry = () => {};
/** @type {BroadcastChannel | undefined} */
let channel;

/** Reads what earlier visits left, and from then on follows other tabs. It never rejects or hangs. */
export function openStore() {
  channel = new BroadcastChannel("crazy8");
  // The first release names no part.
  channel.onmessage = ({ data }) => refresh(PARTS.filter((part) => data?.includes(part) ?? true));
  // A frozen or cached tab hears no broadcast, and a hidden one may get no later chance to save.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => refresh());
  return inTime(exchange([])).catch(warnOfNoSaving);
}

/** Reads parts again. If storage fails, the copy stays as it is. */
export function refresh(parts = PARTS) {
  return inTime(exchange(parts)).catch(() => undefined);
}

/**
 * Changes one part. See `changeParts`.
 * @template {Part} P
 * @param {P} part
 * @param {(value: Parts[P]) => Parts[P]} edit
 */
export function change(part, edit) {
  return changeParts([part], (held) => ({ [part]: edit(held[part]) }));
}

/**
 * Shows a change at once, and resolves when it is stored or has to wait. It is tried again until
 * storage takes it.
 * @param {Part[]} parts All that `edit` reads or changes.
 * @param {Edit} edit
 */
export function changeParts(parts, edit) {
  // First, so that an edit that throws never joins the queue and holds up the rest.
  const news = edit(stored, () => {});
  waiting.push({ parts, edit });
  const storing = exchange([]);
  show(news);
  return inTime(storing).catch(warnOfNoSaving);
}

/**
 * Shows a change only once it is stored. If storage is full or refused this rejects, and all stays.
 * @param {Part[]} parts
 * @param {Edit} edit
 */
export function changeOrFail(parts, edit) {
  return inTime(exchange(parts, [{ parts, edit }]));
}

/**
 * Stores every waiting change and reads `wanted`, in one transaction.
 * @param {Part[]} wanted
 * @param {Change[]} [untried] Changes that get this one try.
 */
async function exchange(wanted, untried = []) {
  const changes = [...waiting, ...untried];
  const needed = [...wanted, ...changes.flatMap((each) => each.parts)];
  const parts = PARTS.filter((part) => !hasRead || needed.includes(part));
  /** @type {Set<Change>} */
  const taken = new Set();
  try {
    const { held, written } = await transact(parts, (before, setAside) => {
      // An earlier transaction may have taken some of them since this one was asked for.
      for (const each of changes) if (!each.isTaken) taken.add(each);
      for (const each of taken) each.isTaken = true;
      return applied([...taken], before, setAside);
    });
    hasRead = true;
    lastRead = { ...lastRead, ...held };
    waiting = waiting.filter((each) => !taken.has(each));
    if (written.length > 0) channel?.postMessage(written);
  } catch (error) {
    for (const each of taken) each.isTaken = false;
    cancelRetry();
    if (waiting.length > 0 || !hasRead) cancelRetry = clock.after(RETRY_MS, () => refresh([]));
    throw error;
  }
  showNews(parts);
  if (waiting.length === 0) withdrawWarning();
}

/**
 * @param {Change[]} changes
 * @param {Parts} start
 * @param {SetAside} setAside
 */
function applied(changes, start, setAside) {
  let parts = start;
  for (const { edit } of changes) parts = { ...parts, ...edit(parts, setAside) };
  return parts;
}

/**
 * Redraws only if storage held something that the copy lacked.
 * @param {Part[]} parts
 */
function showNews(parts) {
  const now = applied(waiting, lastRead, () => {});
  const news = parts.filter((part) => JSON.stringify(now[part]) !== JSON.stringify(stored[part]));
  if (news.length > 0) show(Object.fromEntries(news.map((part) => [part, now[part]])));
}

/** @param {Partial<Parts>} news */
function show(news) {
  stored = { ...stored, ...news };
  // The floors below storage find these two in the state.
  setState({ settings: stored.settings, pictures: stored.pictures });
}
