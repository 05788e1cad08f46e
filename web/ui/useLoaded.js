import { useEffect, useState } from "preact/hooks";

/**
 * What `load` resolves with: undefined at first, and the last value while a new one is on its way.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} causes It loads again when one of these changes.
 */
export function useLoaded(load, causes) {
  const [value, setValue] = useState(/** @type {T | undefined} */ (undefined));
  useEffect(() => {
    let isWanted = true;
    load().then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, causes);
  return value;
}
