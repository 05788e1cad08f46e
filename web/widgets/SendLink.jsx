import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.jsx";
import { t } from "../i18n/messages.js";
import { copy, HAS_ADDRESS, linkTo, send } from "./sending.js";
import { TextToCopy } from "./TextToCopy.jsx";

/**
 * Every way that this browser has to get a link, or without an address a code, to a friend.
 * @param {{ about: string, fragment: string }} props
 */
export function SendLink({ about, fragment }) {
  const [hasFailed, setFailed] = useState(false);
  const text = linkTo(fragment);
  const hasSheet = Boolean(navigator.share);
  const hasClipboard = Boolean(navigator.clipboard);
  return (
    <div class="stack">
      <p>{about}</p>
      <TextToCopy
        label={t(HAS_ADDRESS ? "share-link" : "share-code")}
        text={text}
        isOnlyWay={hasFailed || !(hasSheet || hasClipboard)}
      />
      <div class="button-row">
        {hasClipboard && (
          <button
            type="button"
            class={hasSheet ? "button" : "button primary"}
            data-action="copy"
            onClick={async () => setFailed(!(await copy(text)))}
          >
            <Icon name="copy" />
            {t("share-copy")}
          </button>
        )}
        {hasSheet && (
          <button
            type="button"
            class="button primary"
            data-action="send"
            onClick={async () => setFailed(!(await send(HAS_ADDRESS ? { url: text } : { text })))}
          >
            <Icon name="share" />
            {t("share-send")}
          </button>
        )}
      </div>
    </div>
  );
}
