// Bundles all of web/. The request is JSON on standard input, and so is the result: see scripts.py.

import { json } from "node:stream/consumers";
import { bundleOne, bundleStyles } from "./esbuild.js";
import { splitApp } from "./split.js";

const request = /** @type {{ ruleBook: unknown, bootTexts: unknown }} */ (
  await json(process.stdin)
);

const [app, guard, loader, worker, serviceWorker] = await Promise.all([
  splitApp(request.ruleBook),
  bundleOne({
    entryPoints: ["web/boot/guard/index.js"],
    target: "es5",
    define: { BOOT_TEXTS: JSON.stringify(request.bootTexts) },
  }),
  bundleOne({ entryPoints: ["web/boot/chunks.js"] }),
  bundleOne({ entryPoints: ["web/engine/engine.worker.js"] }),
  bundleOne({ entryPoints: ["web/offline/service.worker.js"] }),
]);

process.stdout.write(
  JSON.stringify({
    guard,
    app: loader + app.script,
    style: await bundleStyles(["web/boot/boot.css", ...app.styleSheets]),
    chunks: app.chunks,
    worker,
    service_worker: serviceWorker,
    sources: app.sources,
  }),
);
