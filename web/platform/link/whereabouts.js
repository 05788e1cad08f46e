// The address at which another device can open this page.

/**
 * @typedef {object} Whereabouts
 * @property {string} address
 * @property {"network" | "this-device" | "file"} reach Who can open it.
 */

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
/** `crazy8 serve --host` tells a page on its own computer what the others must type. */
const HEADER = "Crazy8-Network-Address";
const ASK_MS = 3000;

/** @returns {Promise<Whereabouts>} */
export async function findWhereabouts() {
  const address = location.href.replace(/[?#].*/, "");
  if (!location.protocol.startsWith("http")) return { address, reach: "file" };
  if (!LOOPBACK.test(location.hostname)) return { address, reach: "network" };
  const options = /** @type {const} */ ({ cache: "no-store", signal: AbortSignal.timeout(ASK_MS) });
  const response = await fetch(address, options).catch(() => null);
  const shared = response?.headers.get(HEADER);
  return shared ? { address: shared, reach: "network" } : { address, reach: "this-device" };
}
