import { useId } from "preact/hooks";
import { state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { changeSettings } from "../../storage/settings.js";
import { AnimalPicker } from "../../widgets/AnimalPicker.jsx";
import { NameInput } from "../../widgets/NameInput.jsx";
import { CodeToSend, CodeToTake } from "./CodeText.jsx";
import { Frame, NextStep } from "./Frame.jsx";
import { Places } from "./Places.jsx";
import { QrCode } from "./QrCode.jsx";
import { Scanner } from "./Scanner.jsx";

/** @import { GuestView } from "../../game/devices/guest.js" */

/** @param {{ view: GuestView, onJoin: (text: string) => void, onLeave: () => void }} props */
export function GuestLobby({ view, onJoin, onLeave }) {
  const { phase, reply, places, seat } = view;
  return (
    <Frame title={t("lobby-join")} back={t("lobby-leave")} onBack={onLeave}>
      {phase !== "outside" && <Introduction />}
      <section class="lobby-card lobby-step">
        {phase === "outside" && <Outside fault={view.fault} onText={onJoin} />}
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

function Introduction() {
  const id = useId();
  return (
    <section class="lobby-card">
      <div class="control-row">
        <label for={id}>{t("lobby-name")}</label>
        <NameInput id={id} person={0} placeholder="" />
      </div>
      <AnimalPicker
        label={t("lobby-animal")}
        current={state.settings.avatar}
        onChoose={(avatar) => changeSettings({ avatar })}
      />
    </section>
  );
}
