/**
 * All of `first`, then what only `second` has.
 * @template T
 * @param {T[]} first
 * @param {T[]} second
 * @param {(item: T) => unknown} [identify]
 */
export function union(first, second, identify = (item) => item) {
  const known = new Set(first.map(identify));
  return [...first, ...second.filter((item) => !known.has(identify(item)))];
}
