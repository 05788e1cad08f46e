// Decides which bundle each source file goes into. Every file goes into exactly one.

/** @typedef {import("esbuild").Metafile["inputs"]} Graph */

/**
 * A file and all that it imports without `import()`.
 * @param {Graph} graph
 * @param {string} path
 * @param {Set<string>} found
 */
function staticImports(graph, path, found = new Set()) {
  if (found.has(path) || !graph[path]) return found;
  found.add(path);
  for (const edge of graph[path].imports) {
    if (edge.kind !== "dynamic-import") staticImports(graph, edge.path, found);
  }
  return found;
}

/**
 * Each entry, and each target of an `import()`, starts a bundle. It takes whatever it imports
 * that no earlier bundle has taken.
 * @param {Graph} graph
 * @param {string[]} entries the bundles that come first, in order
 */
export function planBundles(graph, entries) {
  const edges = Object.entries(graph).flatMap(([from, { imports }]) =>
    imports.map(({ path, kind }) => ({ from, path, isDynamic: kind === "dynamic-import" })),
  );
  const targets = edges.filter((edge) => edge.isDynamic).map((edge) => edge.path);

  /** @type {Map<string, string>} each file's bundle, which is known by its entry */
  const homes = new Map();
  for (const entry of [...entries, ...targets.sort()]) {
    for (const path of staticImports(graph, entry)) {
      if (!homes.has(path)) homes.set(path, entry);
    }
  }
  const bundles = [...new Set(homes.values())];
  const crossing = edges.filter(
    (edge) => edge.isDynamic || homeOf(edge.from) !== homeOf(edge.path),
  );

  /** @param {string} path */
  function homeOf(path) {
    return homes.get(path) ?? entries[0];
  }

  /**
   * The bundles that must run, in this order, before a file can be used.
   * @param {string} path
   * @returns {string[]}
   */
  function bundlesFor(path) {
    const home = homeOf(path);
    const lenders = new Set([...staticImports(graph, home)].map(homeOf));
    lenders.delete(home);
    const needed = new Set([home, ...[...lenders].flatMap(bundlesFor)]);
    return bundles.filter((bundle) => needed.has(bundle));
  }

  return { bundles, homeOf, bundlesFor, shared: new Set(crossing.map((edge) => edge.path)) };
}
