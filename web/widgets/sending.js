// Gets a text to a friend: by the share sheet, or else by the clipboard.

import { notify } from "../core/notices.js";

/** @typedef {{ text?: string, url?: string }} Parcel */

/** A page that was opened from a file has no address that a friend could open. */
export const HAS_ADDRESS = /^https?:$/.test(location.protocol);

/** @param {string} fragment */
export function linkTo(fragment) {
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** @param {Parcel} parcel */
export function textOf({ text, url }) {
  return [text, url].filter(Boolean).join("\n");
}

/**
 * Resolves false when the browser has no way to send it, and the player must copy it by hand.
 * @param {Parcel} parcel
 */
export async function send(parcel) {
  try {
    await navigator.share(parcel);
    return true;
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    return isCancelled || copy(textOf(parcel));
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  notify({ message: { key: "share-copied" } });
  return true;
}
