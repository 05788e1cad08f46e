// How one screen opens another without importing it: by a name, which the shell gives meaning.

import { setState, until } from "./state.js";

/** @typedef {(subject?: any) => unknown} Opener */

/** @type {Record<string, Opener>} */
const openers = {};

/** @param {Record<string, Opener>} more */
export function addPanels(more) {
  Object.assign(openers, more);
  setState({});
}

/**
 * Opens a panel: at once if its code has arrived, else when it does.
 * @param {string} name
 * @param {unknown} [subject] What the panel is about, such as the save to review.
 */
export async function openPanel(name, subject) {
  if (!(name in openers)) await until(() => name in openers);
  return openers[name](subject);
}
