// Runs the bundle's chunks. A real import() fails on a host with wrong MIME types and from file://,
// so the build turns each chunk into a classic script and each import() into a call of `load`.
// A chunk arrives as an asset and runs inline, allowed by its hash in the page's policy.

import * as assets from "./assets.js";
import { giveUp } from "./failure.js";

/** @type {Map<string, ModuleFactory>} */
const factories = new Map();
/** @type {Map<string, { exports: ModuleExports }>} */
const modules = new Map([["assets", { exports: assets }]]);
/** @type {Map<string, Promise<void>>} */
const installs = new Map();

/** @param {string} name */
function evaluate(name) {
  let module = modules.get(name);
  if (!module) {
    const factory = factories.get(name);
    if (!factory) throw new Error(`The chunk ${name} did not run`);
    module = { exports: {} };
    modules.set(name, module);
    factory(evaluate, module);
  }
  return module.exports;
}

/** @param {string} asset */
async function install(asset) {
  const element = document.createElement(asset.endsWith(".css") ? "style" : "script");
  element.textContent = await assets.readText(asset).catch((error) => giveUp("download", error));
  document.head.append(element);
}

/** A page on file:// may fetch nothing, but the one-file game lies beside it. */
function isSiteOpenedAsFile() {
  const isSite = Boolean(document.querySelector("[data-asset][data-url]"));
  return isSite && location.protocol === "file:" && !location.pathname.endsWith("/crazy8.html");
}

globalThis.crazy8Chunks = {
  define(name, factory) {
    factories.set(name, factory);
  },

  async load(needed, name) {
    for (const asset of needed) {
      if (!installs.has(asset)) installs.set(asset, install(asset));
    }
    await Promise.all(needed.map((asset) => installs.get(asset)));
    return evaluate(name);
  },

  start(name) {
    if (document.body.dataset.state === "failed") return;
    if (isSiteOpenedAsFile()) location.replace(`crazy8.html${location.hash}`);
    else evaluate(name);
  },
};
