// Draws an SVG as a square PNG. The request is JSON on standard input.

import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, size } = /** @type {{ svg: string, size: number }} */ (await json(process.stdin));
await initWasm(await readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const picture = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render();
process.stdout.write(picture.asPng());
