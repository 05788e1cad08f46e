// Finds the parts of a link, however it was mangled on its way here. Python judges their values.

import ruleBook from "crazy8:rule-book";

const NAMES = [...ruleBook.linkParts, "lang", "speed"];
const FIRST_PART = new RegExp(`(?<!\\w)(${NAMES.join("|")})=`, "i");
/** A link that is wrapped in another is encoded once more for each wrapper. */
const MOST_WRAPPERS = 3;

/**
 * @param {string} text A fragment, a code, a whole address, or a message with one of them in it.
 * @returns {Record<string, string>} The known parts. Only a seed keeps its capitals.
 */
export function readFragment(text) {
  const link = decode(withoutProse(text));
  // What stands before the fragment is the host's, and an app may have added a "#" of its own.
  const fragment = link.split("#").findLast((piece) => FIRST_PART.test(piece)) ?? "";
  const pieces = fragment
    .slice(fragment.search(FIRST_PART))
    // Punctuation at the end belongs to the sentence around the link.
    .match(/^.*[\p{L}\p{N}_=-]/su)?.[0]
    .split(/&|\?(?=\w+=)/);

  /** @type {Record<string, string>} */
  const parts = {};
  for (const piece of pieces ?? []) {
    const [name, ...rest] = piece.split("=").map((word) => word.trim());
    const key = name.toLowerCase();
    const value = rest.join("=");
    if (!NAMES.includes(key) || rest.length === 0) continue;
    parts[key] = key === "seed" ? value : value.toLowerCase();
  }
  return parts;
}

/**
 * Drops the words around a pasted link, and joins one that was broken over lines.
 * @param {string} text
 */
function withoutProse(text) {
  const words = text
    .replace(/\s+/g, " ")
    .replace(/ ?([=&]) ?/g, "$1")
    .split(" ");
  const first = words.findIndex((word) => FIRST_PART.test(decode(word)));
  const last = words.findLastIndex((word) => decode(word).includes("="));
  return first < 0 ? "" : words.slice(first, last + 1).join("");
}

/** @param {string} text */
function decode(text) {
  let plain = text;
  for (let count = 0; count < MOST_WRAPPERS; count += 1) {
    plain = plain
      // Unlike decodeURIComponent, this does not throw on a cut sequence.
      .replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? run)
      .replace(/&(amp|#0*38|#x26);/gi, "&");
  }
  return plain.replace(/\p{Cf}/gu, "").normalize("NFKC");
}
