// Bundles the app, and turns esbuild's ES-module chunks into what web/platform/boot/chunks.js runs.

import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { build, transform } from "esbuild";
import { bundleStyles, OPTIONS } from "./esbuild.js";

const ENTRY = "web/main.jsx";
const LATER_STYLES = "later.css";

/** @typedef {Record<string, { imports: { path: string, kind: string }[] }>} Graph */

/**
 * @param {unknown} ruleBook
 * @returns {import("esbuild").Plugin}
 */
function gamePlugin(ruleBook) {
  return {
    name: "crazy8",
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /^crazy8:rule-book$/ }, ({ path }) => ({ path, namespace: "python" }));
      onLoad({ filter: /./, namespace: "python" }, () => ({
        contents: JSON.stringify(ruleBook),
        loader: "json",
      }));
      // The chunk loader owns this module, and lends it to the app.
      onResolve({ filter: /\/boot\/assets\.js$/ }, () => ({ path: "assets", external: true }));
      onLoad({ filter: /\.ftl$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replace(/^#.*\n|^\r?\n/gm, ""),
        loader: "text",
      }));
      // Styles are bundled apart: esbuild would put every chunk's into the first one's.
      onLoad({ filter: /\.css$/ }, () => ({ contents: "", loader: "js" }));
    },
  };
}

/**
 * A file and all that it imports, each after its own imports.
 * @param {Graph} graph
 * @param {string} path
 * @param {boolean} [withDynamic] whether to follow import() too
 * @param {Set<string>} [seen]
 * @returns {string[]}
 */
function closure(graph, path, withDynamic = false, seen = new Set()) {
  if (seen.has(path) || !graph[path]) return [];
  seen.add(path);
  const imported = graph[path].imports
    .filter(({ kind }) => withDynamic || kind !== "dynamic-import")
    .flatMap((edge) => closure(graph, edge.path, withDynamic, seen));
  return [...imported, path];
}

/**
 * The first screen's style sheets, and the rest. The rest travel together, so that the cascade
 * does not depend on which chunk arrives first.
 * @param {Graph} inputs
 */
function splitStyles(inputs) {
  const sheets = (/** @type {boolean} */ withDynamic) =>
    closure(inputs, ENTRY, withDynamic).filter((path) => path.endsWith(".css"));
  const first = sheets(false);
  return { first, later: sheets(true).filter((path) => !first.includes(path)) };
}

/**
 * Name a chunk for its source: locales/en/index.js gives "en.js", and shared code "shared-3.js".
 * @param {string | undefined} entryPoint
 * @param {number} index
 */
function chunkName(entryPoint, index) {
  if (!entryPoint) return `shared-${index}.js`;
  const stem = basename(entryPoint).replace(/\.jsx?$/, "");
  return `${stem === "index" ? basename(dirname(entryPoint)) : stem}.js`.toLowerCase();
}

/** @param {unknown} ruleBook */
export async function splitApp(ruleBook) {
  const { metafile, outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [ENTRY],
    outdir: ".",
    format: "esm",
    splitting: true,
    metafile: true,
    preserveSymlinks: true,
    plugins: [gamePlugin(ruleBook)],
  });
  const { inputs, outputs } = metafile;
  const paths = Object.keys(outputs);
  /** @type {Record<string, string>} */
  const names = {};
  for (const [index, path] of paths.entries()) {
    const name = chunkName(outputs[path].entryPoint, index);
    names[path] = Object.values(names).includes(name) ? `${index}-${name}` : name;
  }
  const entry = paths.filter((path) => outputs[path].entryPoint === ENTRY)[0];
  const inPage = closure(outputs, entry);
  const styles = splitStyles(inputs);

  /** @param {string} path a chunk that is loaded by import() */
  function loadCall(path) {
    const chunks = closure(outputs, path).filter((chunk) => !inPage.includes(chunk));
    const sources = closure(inputs, outputs[path].entryPoint ?? "");
    const isStyled = sources.some((source) => styles.later.includes(source));
    const assets = [...chunks.map((chunk) => names[chunk]), ...(isStyled ? [LATER_STYLES] : [])];
    return `crazy8Chunks.load(${JSON.stringify(assets)},"${names[path]}")`;
  }

  /** @param {string} path */
  async function toClassicScript(path) {
    let source = outputFiles.filter((file) => file.path === resolve(path))[0].text;
    for (const other of paths) {
      source = source
        .replaceAll(`import("./${other}")`, () => loadCall(other))
        .replaceAll(`"./${other}"`, `"${names[other]}"`);
    }
    const { minify, charset, target } = OPTIONS;
    const { code } = await transform(source, { minify, charset, target, format: "cjs" });
    return `crazy8Chunks.define("${names[path]}",(require,module)=>{"use strict";${code}});`;
  }

  /** @type {Record<string, string>} */
  const chunks = {};
  for (const path of paths.filter((path) => !inPage.includes(path))) {
    chunks[names[path]] = await toClassicScript(path);
  }
  if (styles.later.length) chunks[LATER_STYLES] = await bundleStyles(styles.later);
  const definitions = await Promise.all(inPage.map(toClassicScript));
  return {
    script: `${definitions.join("")}crazy8Chunks.start("${names[entry]}");`,
    styleSheets: styles.first,
    chunks,
    sources: Object.keys(inputs),
  };
}
