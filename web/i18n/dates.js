// Dates in words. Chromium has no Mongolian date formats.

import { t } from "./messages.js";

/** @param {string} date As YYYY-MM-DD. */
export function dateName(date) {
  const [, month, day] = date.split("-").map(Number);
  return t("short-date", { month, day });
}
