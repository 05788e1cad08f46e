// Wiring: restores what is stored, shows the first screen, then fetches the rest of the page.

import "./ui/base.css";
import { render } from "preact";
import { App, reflectState } from "./app/App.jsx";
import { applyLinkedSettings, hasGameLink } from "./app/address.js";
import { closeDialogsOnBack } from "./app/dialogs.jsx";
import "./app/python.js";
import { onStateChange, setState } from "./app/state.js";
import { completeCatalogue, followLanguage } from "./i18n/language.js";
import { restore } from "./storage/restore.js";

async function main() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  const storedGame = await restore();
  applyLinkedSettings();
  await followLanguage();

  root.replaceChildren();
  onStateChange(() => {
    render(<App />, root);
    reflectState();
  });
  closeDialogsOnBack();
  setState({ screen: storedGame || hasGameLink() ? "loading" : "menu" });

  const [later] = await Promise.all([import("./app/later.js"), completeCatalogue()]);
  setState({ later });
  later.begin(storedGame);
}

main();
