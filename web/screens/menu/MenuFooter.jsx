import { Icon } from "../../art/Icon.jsx";
import { state } from "../../core/state.js";
import { LANGUAGES, t } from "../../i18n/messages.js";
import { changeSettings } from "../../storage/settings.js";
import "./MenuFooter.css";

/** @import { Language } from "../../i18n/messages.js" */

/** The languages by their own names, for a player who cannot read the one on show. */
export function MenuFooter() {
  return (
    <footer class="menu-footer">
      <fieldset aria-label={t("language")}>
        {Object.entries(LANGUAGES).map(([code, { name, tag }]) => (
          <button
            key={code}
            type="button"
            class="button quiet"
            lang={tag}
            aria-pressed={code === state.language}
            onClick={() => changeSettings({ language: /** @type {Language} */ (code) })}
          >
            {name}
          </button>
        ))}
      </fieldset>
      <p role="status">
        {state.isOfflineReady && (
          <>
            <Icon name="check" /> {t("offline-ready")}
          </>
        )}
      </p>
    </footer>
  );
}
