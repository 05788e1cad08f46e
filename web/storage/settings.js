import { setState, state } from "../core/state.js";
import { transact, warnOfNoSaving } from "./database.js";

/** @import { Settings } from "../core/settings.js" */

/**
 * Changes settings at once, then stores those alone, so that another tab's changes stay.
 * @param {Partial<Settings>} patch
 */
export function changeSettings(patch) {
  setState({ settings: { ...state.settings, ...patch } });
  transact(["settings"], ({ found, put }) => {
    put("settings", { settings: { ...found.settings?.settings, ...patch } });
  }).catch(warnOfNoSaving);
}
