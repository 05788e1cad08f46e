// The stack of open dialogs. While it is not empty the history has one extra entry, so that Back
// closes a dialog instead of leaving the game.

import { setState, state } from "../core/state.js";
import { Question } from "./Question.jsx";

/** @import { Message } from "../i18n/messages.js" */
/** @import { OpenDialog } from "../core/state.js" */

let isLeavingEntry = false;

/** @param {OpenDialog} dialog */
export function openDialog(dialog) {
  setState({ dialogs: [...state.dialogs, dialog] });
  syncHistory();
}

/** @param {OpenDialog | undefined} dialog The topmost, unless another is named. */
export function closeDialog(dialog = state.dialogs.at(-1)) {
  if (!dialog || !state.dialogs.includes(dialog)) return;
  setState({ dialogs: state.dialogs.filter((other) => other !== dialog) });
  // Later, so that a dialog that opens in this one's place takes over its entry.
  setTimeout(syncHistory);
  dialog.onClose?.();
}

export function closeAllDialogs() {
  for (const dialog of [...state.dialogs].reverse()) closeDialog(dialog);
}

/**
 * Asks a question. Closing it in any way but by the `yes` button answers no.
 * @param {{ title: string, text: Message, yes: string, no?: string }} question
 *   `title`, `yes` and `no` are keys of messages.
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes, no = "cancel" }) {
  return new Promise((resolve) => {
    /** @param {boolean} isYes */
    function answer(isYes) {
      resolve(isYes);
      closeDialog();
    }
    openDialog({
      title,
      size: "question",
      content: () => <Question text={text} yes={yes} no={no} onAnswer={answer} />,
      onClose: () => resolve(false),
    });
  });
}

export function closeDialogsOnBack() {
  // A reload keeps the entry of a dialog that is no longer open.
  if (isOnDialogEntry()) history.replaceState(null, "");
  addEventListener("popstate", () => {
    const isNewLink = history.state === null && location.hash !== "";
    if (isNewLink) closeAllDialogs();
    else if (!isLeavingEntry && !isOnDialogEntry()) closeDialog();
    isLeavingEntry = false;
    syncHistory();
  });
}

function isOnDialogEntry() {
  return history.state?.isDialog === true;
}

function syncHistory() {
  const isNeeded = state.dialogs.length > 0;
  if (isLeavingEntry || isNeeded === isOnDialogEntry()) return;
  if (isNeeded) {
    history.pushState({ isDialog: true }, "");
  } else {
    isLeavingEntry = true;
    history.back();
  }
}
