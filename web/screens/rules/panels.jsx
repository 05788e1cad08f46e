// The panels about rules, which are fetched together when the first is opened.

import { state } from "../../core/state.js";
import { openDialog } from "../../ui/dialogs.jsx";
import { RuleChooser } from "./RuleChooser.jsx";
import { RuleEditor } from "./RuleEditor.jsx";

export { offerRuleSet } from "./RuleOffer.jsx";

export function openChooser() {
  openOnce("rule-set", RuleChooser);
}

export function openEditor() {
  openOnce("house-rules", RuleEditor);
}

/**
 * On a slow network, an impatient player taps again while this file is on its way.
 * @param {string} title
 * @param {import("preact").FunctionComponent} Panel
 */
function openOnce(title, Panel) {
  if (state.dialogs.some((dialog) => dialog.title === title)) return;
  openDialog({ title, content: () => <Panel /> });
}
