// The one IndexedDB store, and the way into it: a transaction that reads parts, then writes them.

import { createStore, promisifyRequest } from "idb-keyval";
import { ASIDE_PREFIX, announceAside, putAside } from "./aside.js";
import { formatOf, keysOf, labelled, readPart } from "./formats.js";

/** @import { Aside } from "./aside.js" */
/** @import { Fault, Part, Parts } from "./formats.js" */

/** @typedef {(part: Part, cause: Fault, value: unknown) => void} SetAside */
/**
 * Returns the parts that it changes. It sees only those that were asked for.
 * @typedef {(parts: Parts, setAside: SetAside) => Partial<Parts>} Edit
 */

/** What a browser throws when it has closed the connection without a word, as iOS does. */
const LOST_CONNECTION = ["InvalidStateError", "UnknownError"];

const connect = () => createStore("crazy8", "kept");
let connection = connect();

/** @type {import("idb-keyval").UseStore} */
async function withStore(mode, use) {
  const used = connection;
  try {
    return await used(mode, use);
  } catch (error) {
    if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
    if (connection === used) connection = connect();
    return connection(mode, use);
  }
}

/**
 * Reads `parts` and edits them, with no other tab in between. What cannot be read is set aside
 * first. If this rejects, nothing was written.
 * @param {Part[]} parts
 * @param {Edit} edit
 * @returns {Promise<{ held: Partial<Parts>, written: Part[] }>}
 */
export async function transact(parts, edit) {
  const { asides, ...outcome } = await withStore("readwrite", async (store) => {
    const editing = editIn(store, parts, edit).catch((error) => {
      store.transaction.abort();
      throw error;
    });
    const [edited] = await Promise.all([editing, promisifyRequest(store.transaction)]);
    return edited;
  });
  for (const aside of asides) announceAside(aside);
  return outcome;
}

/**
 * @param {IDBObjectStore} store
 * @param {Part[]} parts
 * @param {Edit} edit
 */
async function editIn(store, parts, edit) {
  /** @type {Aside[]} */
  const asides = [];
  /** @type {SetAside} */
  const setAside = (part, cause, value) => asides.push(putAside(store, part, cause, value));

  const reads = await Promise.all(parts.map((part) => read(store, part, setAside)));
  const before = /** @type {Parts} */ (
    Object.fromEntries(reads.map(({ part, value }) => [part, value]))
  );
  const held = { ...before, ...edit(before, setAside) };
  const changed = reads.filter(({ part, value }) => held[part] !== value);
  for (const { part, key, marks } of changed) {
    store.put({ ...labelled(part, held[part]), ...marks }, key);
  }
  return { held, written: changed.map(({ part }) => part), asides };
}

/**
 * Reads the latest version that is stored of a part. Older ones stay where they are.
 * @param {IDBObjectStore} store
 * @param {Part} part
 * @param {SetAside} setAside
 */
async function read(store, part, setAside) {
  const keys = keysOf(part);
  const found = await Promise.all(keys.map((key) => promisifyRequest(store.get(key))));
  const values = found.map((each, place) => {
    if (each === undefined) return undefined;
    const reading = readPart(part, each);
    if (typeof reading !== "string") return reading.value;
    setAside(part, reading, each);
    store.delete(keys[place]);
    return undefined;
  });

  const { empty, adoption } = formatOf(part);
  const key = keys[keys.length - 1];
  const own = values.pop();
  const older = values.findLast((value) => value !== undefined);
  if (!adoption || older === undefined) return { part, key, value: own ?? older ?? empty };
  const value = own === undefined ? older : adoption.adopt(own, older, found.at(-1).adopted);
  return { part, key, value, marks: { adopted: adoption.mark(older) } };
}

/** @returns {Promise<Aside[]>} */
export async function readAsides() {
  const keys = IDBKeyRange.bound(ASIDE_PREFIX, `${ASIDE_PREFIX}\uffff`);
  return withStore("readonly", (store) => promisifyRequest(store.getAll(keys)));
}

/** @param {Aside} aside */
export function deleteAside({ key }) {
  return withStore("readwrite", (store) => {
    store.delete(key);
    return promisifyRequest(store.transaction);
  });
}
