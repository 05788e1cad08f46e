import { useId } from "preact/hooks";
import { Avatar } from "../../art/Avatar.jsx";
import { AVATARS } from "../../core/designs.js";
import { MAX_NAME_LENGTH } from "../../core/settings.js";
import { t } from "../../i18n/messages.js";
import { CodeToSend, CodeToTake } from "./CodeText.jsx";
import { Frame, NextStep } from "./Frame.jsx";
import { Places } from "./Places.jsx";
import { QrCode } from "./QrCode.jsx";
import { Scanner } from "./Scanner.jsx";

/** @import { GuestView } from "../../game/devices/guest.js" */
/** @import { Player } from "../../platform/engine/protocol.js" */

/**
 * @typedef {object} GuestActions
 * @property {(text: string) => unknown} join
 * @property {(change: Partial<Player>) => void} introduce
 * @property {() => void} leave
 */

/** @param {{ view: GuestView, player: Player, actions: GuestActions }} props */
export function GuestLobby({ view, player, actions }) {
  const { phase, reply, places, seat } = view;
  return (
    <Frame title={t("lobby-join")} back={t("lobby-leave")} onBack={actions.leave}>
      {phase !== "outside" && <Introduction player={player} onChange={actions.introduce} />}
      <section class="lobby-card lobby-step">
        {phase === "outside" && <Outside fault={view.fault} onText={actions.join} />}
        {phase === "replying" && (
          <>
            <NextStep>{t("lobby-show-reply")}</NextStep>
            <QrCode text={reply} label={t("lobby-reply")} />
            {reply && <CodeToSend label={t("lobby-reply-text")} text={reply} hook="data-reply" />}
          </>
        )}
        {(phase === "seated" || phase === "playing") && (
          <>
            <NextStep>{t("lobby-seated")}</NextStep>
            <Places places={places} own={seat} />
          </>
        )}
        <p class="muted">{t("lobby-about-guest")}</p>
      </section>
    </Frame>
  );
}

/** @param {{ fault: GuestView["fault"], onText: (text: string) => void }} props */
function Outside({ fault, onText }) {
  return (
    <>
      <p class="lobby-trouble" role="alert">
        {fault && t(`lobby-fault-${fault}`)}
      </p>
      <NextStep>{t("lobby-ask-host")}</NextStep>
      <Scanner label={t("lobby-scan-invitation")} onText={onText} />
      <CodeToTake
        label={t("lobby-invite-field")}
        button={t("lobby-join-now")}
        hook="data-invite-field"
        action="join"
        onText={onText}
      />
    </>
  );
}

/** @param {{ player: Player, onChange: GuestActions["introduce"] }} props */
function Introduction({ player, onChange }) {
  const id = useId();
  return (
    <section class="lobby-card">
      <div class="control-row">
        <label for={id}>{t("lobby-name")}</label>
        <input
          id={id}
          class="field"
          type="text"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          autocomplete="nickname"
          autocapitalize="words"
          spellcheck={false}
          enterKeyHint="done"
          value={player.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </div>
      <fieldset class="lobby-animals" aria-label={t("lobby-animal")}>
        {AVATARS.map((avatar) => (
          <label key={avatar}>
            <Avatar design={avatar} />
            <input
              type="radio"
              name={id}
              aria-label={t(`looks-avatar-${avatar}`)}
              checked={avatar === player.avatar}
              onChange={() => onChange({ avatar })}
            />
          </label>
        ))}
      </fieldset>
    </section>
  );
}
