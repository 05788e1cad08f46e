// Chromium ignores `color-scheme: only` when it is told to darken pages on a light system, as some
// apps' built-in browsers do. This notices, so that darkening.css can keep the game readable.

import "./darkening.css";

export function followForcedDarkening() {
  const probe = document.createElement("span");
  probe.id = "darkening-probe";

  function look() {
    const isDarkened = getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)";
    document.body.toggleAttribute("data-darkened", isDarkened);
  }

  probe.addEventListener("transitionend", look);
  document.body.append(probe);
  look();
}
