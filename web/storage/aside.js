// What cannot be read is never overwritten: it moves to a key of its own, and can be downloaded.

import { notify } from "../core/notices.js";

/** @import { Part } from "./formats.js" */

/** @typedef {"damaged" | "newer"} Fault */
/** @typedef {{ key: string, part: Part, cause: Fault, time: number, value: unknown }} Aside */

export const ASIDE_PREFIX = "aside-";

/**
 * @param {IDBObjectStore} store
 * @param {Part} part
 * @param {Fault} cause
 * @param {unknown} value
 * @returns {Aside}
 */
export function putAside(store, part, cause, value) {
  const time = Date.now();
  const aside = { key: `${ASIDE_PREFIX}${time}-${Math.random()}`, part, cause, time, value };
  store.add(aside, aside.key);
  store.delete(part);
  return aside;
}

/** @param {Aside} aside */
export function announceAside(aside) {
  async function run() {
    const { downloadAside } = await import("./backup/download.js");
    downloadAside(aside);
  }
  notify({
    message: { key: `aside-${aside.part}`, variables: { cause: aside.cause } },
    isProblem: true,
    action: { label: "aside-download", run },
  });
}
