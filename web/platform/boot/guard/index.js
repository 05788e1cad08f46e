// The page's first script. It is ES5, so that any browser can be told why the game will not run.

import { drawFailure } from "./screen.js";

/** Each test stands for the oldest browsers that Pyodide, the scripts and the styles run in. */
function isModernBrowser() {
  return Boolean(
    window.Worker &&
      window.DecompressionStream &&
      window.HTMLDialogElement &&
      "toSorted" in Array.prototype &&
      CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

/** Lockdown modes remove WebAssembly; a host's own policy leaves it there but refuses to compile. */
function canRunWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
  } catch (_refusal) {
    return false;
  }
}

var hasAppStarted = false;

window.addEventListener("crazy8:start", function () {
  hasAppStarted = true;
});
window.addEventListener("crazy8:failure", function (event) {
  drawFailure(event.detail);
});
document.addEventListener("DOMContentLoaded", function () {
  var wasCutShort = !document.getElementById("end");
  if (!hasAppStarted) drawFailure(wasCutShort ? "download" : "crashed");
});

if (!isModernBrowser()) drawFailure("old-browser");
else if (!canRunWebAssembly()) drawFailure("no-webassembly");
