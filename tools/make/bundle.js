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
    entryPoints: ["web/platform/boot/guard/index.js"],
    target: "es5",
    define: { BOOT_TEXTS: JSON.stringify(request.bootTexts) },
  }),
  bundleOne({ entryPoints: ["web/platform/boot/chunks.js"] }),
  bundleOne({ entryPoints: ["web/platform/engine/engine.worker.js"] }),
  bundleOne({ entryPoints: ["web/platform/offline/service.worker.js"] }),
]);

process.stdout.write(
  JSON.stringify({
    guard,
    app: loader + app.script,
    style: await bundleStyles(["web/platform/boot/boot.css", ...app.styleSheets]),
    chunks: app.chunks,
    worker,
    service_worker: serviceWorker,
    sources: app.sources,
  }),
);
