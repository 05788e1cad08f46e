// All that the page holds as plain code. Even the first screen comes gzipped, inside the page,
// because many hosts do not compress.

import "./platform/boot/boot.css";
import { start } from "./platform/boot/start.js";

start(async () => {
  const { main } = await import("./main.jsx");
  await main();
});
