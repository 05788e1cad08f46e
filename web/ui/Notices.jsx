import { Icon } from "../art/Icon.jsx";
import { dismiss } from "../core/notices.js";
import { state } from "../core/state.js";
import { say, t } from "../i18n/messages.js";
import "./Notices.css";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {state.notices.map((notice) => (
        <div key={notice.message.key} class="notice" role={notice.isProblem ? "alert" : undefined}>
          <Icon name={notice.isProblem ? "warning" : "check"} />
          <div class="notice-text">
            <p>{say(notice.message)}</p>
            {notice.action && (
              <button type="button" class="button" onClick={notice.action.run}>
                {t(notice.action.label)}
              </button>
            )}
          </div>
          <button
            type="button"
            class="button quiet"
            aria-label={t("dismiss")}
            onClick={() => dismiss(notice)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
