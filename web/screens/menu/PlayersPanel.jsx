import ruleBook from "crazy8:rule-book";
import { state } from "../../core/state.js";
import { changeSeats } from "../../game/setup.js";
import { t } from "../../i18n/messages.js";
import { Select } from "../../ui/controls.jsx";

/** @import { SeatKind } from "../../platform/engine/protocol.js" */

/** Who sits where. */
export function PlayersPanel() {
  const { seats } = state.settings.setup;
  const people = seats.filter((kind) => kind === "person").length;
  return (
    <div class="stack">
      <p class="muted">{t("pass-and-play-about")}</p>
      {seats.map((current, seat) => (
        <Select
          key={seat}
          label={t("seat-number", { number: seat + 1 })}
          value={current}
          options={seatKinds().map((kind) => ({
            value: kind,
            label: kind === "person" ? t("person") : t("computer", { level: t(`level-${kind}`) }),
            disabled: kind !== "person" && current === "person" && people === 1,
          }))}
          onChange={(kind) => changeSeats(seats.map((old, at) => (at === seat ? kind : old)))}
        />
      ))}
    </div>
  );
}

/** @returns {SeatKind[]} */
function seatKinds() {
  return ["person", ...ruleBook.levels];
}
