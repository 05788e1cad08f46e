// The one IndexedDB store, and the only way into it: a transaction that reads, then writes.

import { createStore, promisifyRequest } from "idb-keyval";
import { notify } from "../core/notices.js";
import { announceAside, putAside } from "./aside.js";
import { FORMATS, faultIn } from "./formats.js";

/** @import { Aside, Fault } from "./aside.js" */
/** @import { Contents, Part } from "./formats.js" */

/**
 * @typedef {object} Shelf What a transaction has read, and its ways to write.
 * @property {Partial<Contents>} found The parts that were asked for, and are there and sound.
 * @property {<P extends Part>(part: P, contents: Contents[P]) => void} put
 * @property {(part: Part, cause: Fault) => void} setAside
 */

/** A browser can leave a request unanswered for ever. */
const PATIENCE_MS = 10_000;

export const withStore = createStore("crazy8", "kept");

let overdueCount = 0;
let hasWarned = false;

/**
 * Reads `parts` and runs `work` on them, with no other tab in between. What cannot be read is
 * set aside first. If this rejects, nothing was written.
 * @template T
 * @param {Part[]} parts
 * @param {(shelf: Shelf) => T} work
 * @returns {Promise<T>}
 */
export async function transact(parts, work) {
  /** @type {Aside[]} */
  const asides = [];
  const outcome = await withStore("readwrite", async (store) => {
    const [result] = await Promise.all([
      openShelf(store, parts, asides)
        .then(work)
        .catch((error) => {
          store.transaction.abort();
          throw error;
        }),
      promisifyRequest(store.transaction),
    ]);
    return result;
  });
  for (const aside of asides) announceAside(aside);
  return outcome;
}

/**
 * @param {IDBObjectStore} store
 * @param {Part[]} parts
 * @param {Aside[]} asides Collects what is set aside.
 */
async function openShelf(store, parts, asides) {
  const values = await Promise.all(parts.map((part) => promisifyRequest(store.get(part))));
  /** @type {Shelf} */
  const shelf = {
    found: {},
    put: (part, contents) => store.put({ ...FORMATS[part].label, ...contents }, part),
    setAside(part, cause) {
      asides.push(putAside(store, part, cause, values[parts.indexOf(part)]));
      delete shelf.found[part];
    },
  };
  parts.forEach((part, place) => {
    if (values[place] === undefined) return;
    shelf.found[part] = values[place];
    const fault = faultIn(part, values[place]);
    if (fault) shelf.setAside(part, fault);
  });
  return shelf;
}

/**
 * Waits for storage, but not for ever, and not at all while an earlier request is overdue.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T>}
 */
export function inTime(request) {
  return new Promise((resolve, reject) => {
    let isOverdue = false;
    function giveUp() {
      isOverdue = true;
      overdueCount += 1;
      reject(new Error("storage does not answer"));
    }
    const timer = setTimeout(giveUp, overdueCount ? 0 : PATIENCE_MS);
    request.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      if (isOverdue) overdueCount -= 1;
    });
  });
}

/** Says, once a visit, that storage is refused or full. */
export function warnOfNoSaving() {
  if (!hasWarned) notify({ message: { key: "cannot-save" }, isProblem: true });
  hasWarned = true;
  return null;
}
