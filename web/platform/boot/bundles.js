// Brings in the app's bundles, each when it is first wanted. The build turns each `import()` into a
// call of `loadBundles`. A bundle arrives as an asset, so a host's MIME types do not matter, and
// runs inline, allowed by its hash in the page's policy.

import { hasAsset, readText } from "./assets.js";
import { giveUp } from "./failure.js";

/** @type {Map<string, Promise<HTMLElement>>} */
const elements = new Map();

/** @param {string} asset */
async function fetchElement(asset) {
  const element = document.createElement(asset.endsWith(".css") ? "style" : "script");
  element.textContent = await readText(asset).catch((error) => giveUp("download", error));
  return element;
}

/**
 * Fetch bundles side by side, and run them in order, each once.
 * @param {string[]} names
 */
export async function loadBundles(names) {
  const assets = names.flatMap((name) => [`${name}.css`, `${name}.js`]).filter(hasAsset);
  const fetching = assets.map((asset) => {
    const element = elements.get(asset) ?? fetchElement(asset);
    elements.set(asset, element);
    return element;
  });
  for (const element of await Promise.all(fetching)) {
    if (!element.isConnected) document.head.append(element);
  }
}

/**
 * Let later bundles use a module. The flag tells esbuild that `default` is an export like any other.
 * @param {string} path
 * @param {object} exports
 */
export function offer(path, exports) {
  globalThis.crazy8Modules ??= {};
  crazy8Modules[path] = Object.defineProperty(exports, "__esModule", { value: true });
}
