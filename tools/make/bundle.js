// Bundles all of web/. The request is JSON on standard input, and so is the result: see scripts.py.

import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { bundleOne, bundleStyles } from "./esbuild.js";
import { splitApp } from "./split.js";

const request = /** @type {{ ruleBook: unknown, bootTexts: unknown }} */ (
  await json(process.stdin)
);

const [app, guard, loader, pyodide, worker, serviceWorker] = await Promise.all([
  splitApp(request.ruleBook),
  bundleOne({
    entryPoints: ["web/boot/guard/index.js"],
    target: "es5",
    define: { BOOT_TEXTS: JSON.stringify(request.bootTexts) },
  }),
  bundleOne({ entryPoints: ["web/boot/chunks.js"] }),
  readFile("node_modules/pyodide/pyodide.asm.js", "utf8"),
  bundleOne({ entryPoints: ["web/engine/engine.worker.js"] }),
  bundleOne({ entryPoints: ["web/offline/service.worker.js"] }),
]);

process.stdout.write(
  JSON.stringify({
    guard,
    app: loader + app.script,
    style: await bundleStyles(["web/boot/boot.css", ...app.styleSheets]),
    chunks: app.chunks,
    worker: `${pyodide}\n${worker}`,
    service_worker: serviceWorker,
    sources: app.sources,
  }),
);
