import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { ask } from "../../game/engine.js";
import { gameInHand } from "../../game/keeping.js";
import { t } from "../../i18n/messages.js";
import { useLoaded } from "../../ui/useLoaded.js";
import { copy, HAS_ADDRESS, linkTo, send } from "../../widgets/sending.js";
import { TextToCopy } from "../../widgets/TextToCopy.jsx";

export function SharePanel() {
  const [hasFailed, setFailed] = useState(false);
  const save = gameInHand()?.save;
  const game = useLoaded(async () => (save ? ask("check", { save }) : null), [save]);
  if (!game) return <p class="muted">{t(game === null ? "share-no-game" : "share-waiting")}</p>;

  const kind = HAS_ADDRESS ? "link" : "code";
  const text = linkTo(game.link);
  const hasSheet = Boolean(navigator.share);
  const hasClipboard = Boolean(navigator.clipboard);
  return (
    <div class="stack">
      <p>{t(`share-${kind}-about`)}</p>
      <TextToCopy
        label={t(`share-${kind}`)}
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
