// The page as a session sees it.

import { setState, state } from "../core/state.js";
import { showFailure } from "../platform/boot/failure.js";
import { pace, waitForAudience } from "./pace.js";
import { present, presentAtOnce, presentHint } from "./present.js";

/** @type {import("../game/ports.js").Presenter} */
export const presenter = {
  show: present,
  showAtOnce: presentAtOnce,
  showHint: presentHint,
  waitForAudience,
  pauseMs: () => pace().move,

  showPreview(table) {
    // Once Python is ready, the real table follows too soon for a preview to be of use.
    if (state.progress < 1) presentAtOnce(table);
  },
  showNoGame() {
    setState({ table: null, screen: state.screen === "table" ? "menu" : state.screen });
  },
  showPending(move) {
    setState({ pendingMove: move });
  },
  showCrash(error) {
    reportError(error);
    showFailure("crashed");
  },
  startAccepting() {
    setState({ isAccepting: true, isSettled: true });
  },
  stopAccepting() {
    setState({ isAccepting: false, wildToName: null, hint: null, refusal: null });
  },
};
