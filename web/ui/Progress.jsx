import { state } from "../core/state.js";
import { t } from "../i18n/messages.js";
import "./Progress.css";

/** How much of Python has loaded. */
export function Progress() {
  return (
    <label class="progress">
      <span>{t("loading-engine")}</span>
      <progress max={100} value={Math.floor(state.progress * 100)} />
    </label>
  );
}
