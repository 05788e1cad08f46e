// Calls `main(argument)` of a Python module in Pyodide, started the way the page starts it.
// The request is JSON on standard input, and the result goes to standard output.

import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { startPython } from "../../web/platform/engine/python.js";

/**
 * @typedef {object} Request
 * @property {Record<string, string>} mounts folders of this machine, by their place on `sys.path`
 * @property {string} module
 * @property {string} argument
 * @property {string} [pyodide] a folder to use instead of Pyodide's own
 * @property {string} [packages] a zip of further modules
 */

/** @param {string} path */
async function read(path) {
  return new Uint8Array(await readFile(path)).buffer;
}

// Node would quote the source line of the error, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});

const request = /** @type {Request} */ (await json(process.stdin));
const pyodide = request.pyodide ?? "node_modules/pyodide";
await import(pathToFileURL(`${pyodide}/pyodide.asm.js`).href);
const { runtime, importFunction } = await startPython(
  await WebAssembly.compile(await read(`${pyodide}/pyodide.asm.wasm`)),
  await read(`${pyodide}/python_stdlib.zip`),
  request.packages ? await read(request.packages) : undefined,
);

for (const [path, root] of Object.entries(request.mounts)) {
  runtime.FS.mkdirTree(path);
  runtime.FS.mount(runtime.FS.filesystems.NODEFS, { root }, path);
  const statement = `import sys; sys.path.append(${JSON.stringify(path)})`;
  runtime._PyRun_SimpleString(runtime.stringToNewUTF8(statement));
}
const result = importFunction(request.module, "main")(request.argument);
// Pyodide as it comes leaves a message channel open, which would keep Node running.
process.stdout.write(result, () => process.exit());
