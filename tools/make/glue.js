// Shakes the unused parts out of the script that loads Pyodide's wasm: Emscripten's libraries for
// graphics and sound, and the foreign-function layer. The request is JSON on standard input.

import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { transform } from "esbuild";

const request = /** @type {{ script: string, wasmPath: string, callers: string }} */ (
  await json(process.stdin)
);

const wasm = await WebAssembly.compile(await readFile(request.wasmPath));
const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));

// All lies inside one function, and esbuild shakes only a top level.
const start = request.script.indexOf("var Module=moduleArg;");
const end = request.script.lastIndexOf("return moduleRtn;");
let body = request.script.slice(start, end);

// The foreign-function layer sets itself up here, and again from a `main` that we never run.
body = body
  .replace("pyodide_js_init();", "")
  .replace(",pyodide_js_init,", ",pyodide_js_init:abort,");

/** @type {Set<string>} the script's names for what the wasm imports */
const linked = new Set();
body = body.replace(/(?<=var wasmImports=\{)[^}]+/, (list) => {
  const entries = list.split(",").filter((entry) => imported.has(entry.split(":")[0]));
  for (const entry of entries) linked.add(entry.slice(entry.indexOf(":") + 1));
  return entries.join(",");
});

// What keeps everything else alive: each function is given a signature, and put on the module.
body = body.replace(/(?<=[;}])(\w+)\.sig="\w+";/g, (all, name) => (linked.has(name) ? all : ""));
const PUT_ON_MODULE = /(?<=[;}])Module\["(\w+)"\]=\1;/g;
const asked = new Set([
  ...(body.replace(PUT_ON_MODULE, "").match(/(?<=Module\.|Module\[")\w+/g) ?? []),
  ...(request.callers.match(/\w+/g) ?? []),
]);
body = body.replace(PUT_ON_MODULE, (all, name) => (asked.has(name) ? all : ""));

// A direct eval could name anything. Those here serve side modules, and the page's policy bans them.
const { code } = await transform(body.replaceAll(/(?<![\w.])eval\(/g, "(0,eval)("), {
  minify: true,
  treeShaking: true,
  format: "esm",
  target: "es2022",
});
process.stdout.write(request.script.slice(0, start) + code + request.script.slice(end));
