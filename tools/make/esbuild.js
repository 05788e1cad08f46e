// What all of the build's uses of esbuild share.

import { build } from "esbuild";

/** @satisfies {import("esbuild").BuildOptions} */
export const OPTIONS = {
  bundle: true,
  write: false,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  // web/platform/boot/guard turns older browsers away.
  target: ["chrome112", "firefox115", "safari16.4"],
  loader: { ".svg": "dataurl" },
};

/**
 * Bundle a classic script or a style sheet.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundleOne(options) {
  const { outputFiles } = await build({ ...OPTIONS, format: "iife", ...options, write: false });
  return outputFiles[0].text.trim();
}

/** @param {string[]} paths style sheets, in cascade order */
export function bundleStyles(paths) {
  const contents = paths.map((path) => `@import ${JSON.stringify(`./${path}`)};`).join("\n");
  return bundleOne({ stdin: { contents, loader: "css", resolveDir: "." } });
}
