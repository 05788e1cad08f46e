// The app's first step. Only its own errors stop the game: a host's scripts may throw what they like.

// The build's own calls of the loader are not among the imports that it plans the bundles by.
import "./bundles.js";
import { giveUp } from "./failure.js";

/** A page on file:// may fetch nothing, but the one-file game lies beside it. */
function isSiteOpenedAsFile() {
  const isSite = Boolean(document.querySelector("[data-asset][data-url]"));
  return isSite && location.protocol === "file:" && !location.pathname.endsWith("/crazy8.html");
}

/**
 * Run the app, unless guard/ has turned this browser away.
 * @param {() => Promise<void>} main
 */
export function start(main) {
  dispatchEvent(new Event("crazy8:start"));
  if (document.body.dataset.state === "failed") return;
  if (isSiteOpenedAsFile()) location.replace(`crazy8.html${location.hash}`);
  else main().catch((error) => giveUp("crashed", error));
}
