/**
 * FNV-1a. Stored values and links hold its results, so it never changes.
 * @param {string} text
 */
export function checksum(text, start = 0x811c9dc5) {
  let sum = start;
  for (let place = 0; place < text.length; place += 1) {
    sum = Math.imul(sum ^ text.charCodeAt(place), 0x01000193);
  }
  return sum >>> 0;
}
