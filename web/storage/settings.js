import { change } from "./store.js";

/** @import { Settings } from "../core/settings.js" */

/**
 * Changes these settings alone, so that another tab's changes stay.
 * @param {Partial<Settings> | ((settings: Settings) => Partial<Settings>)} patch
 *   A function changes one item of a list without overwriting the rest.
 */
export function changeSettings(patch) {
  change("settings", (settings) => ({
    ...settings,
    ...(typeof patch === "function" ? patch(settings) : patch),
  }));
}
