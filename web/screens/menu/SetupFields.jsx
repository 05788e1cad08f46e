import ruleBook from "crazy8:rule-book";
import { state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { Disclosure, Segments, Select } from "../../ui/controls.jsx";
import { EndScore } from "./EndScore.jsx";
import { HouseRules, numbersOf } from "./HouseRules.jsx";
import { changeRules, changeSeats, chooseLevel, choosePreset } from "./setup.js";
import "./SetupFields.css";

/** @import { Level, Preset, SeatKind } from "../../platform/engine/protocol.js" */

const PRESETS = /** @type {Preset[]} */ (Object.keys(ruleBook.presets));

export function SetupFields() {
  const { setup } = state.settings;
  const levels = new Set(setup.seats.filter((kind) => kind !== "person"));
  const [sharedLevel] = levels.size === 1 ? levels : [];
  return (
    <>
      <div>
        <Segments
          label={t("rule-set")}
          value={setup.preset}
          options={PRESETS.map((value) => ({ value, label: t(`preset-${value}`) }))}
          onChange={choosePreset}
        />
        <p class="muted setup-about">{t(`about-${setup.preset}`)}</p>
      </div>
      <div class="setup-table">
        <Segments
          label={t("opponents")}
          value={setup.rules.players}
          options={numbersOf("players").map((value) => ({ value, label: String(value - 1) }))}
          onChange={(players) => changeRules({ players })}
        />
        {levels.size > 0 && (
          <Segments
            label={t("level")}
            value={/** @type {Level} */ (sharedLevel)}
            options={ruleBook.levels.map((value) => ({ value, label: t(`level-${value}`) }))}
            onChange={chooseLevel}
          />
        )}
      </div>
      <EndScore target={setup.rules.target} />
      <div>
        <HouseRules setup={setup} />
        <Seats seats={setup.seats} />
      </div>
    </>
  );
}

/** @param {{ seats: SeatKind[] }} props */
function Seats({ seats }) {
  const people = seats.filter((kind) => kind === "person").length;
  const note = people > 1 ? t("people-count", { count: people }) : undefined;
  /** @type {SeatKind[]} */
  const kinds = ["person", ...ruleBook.levels];
  return (
    <Disclosure label={t("pass-and-play")} note={note}>
      <p class="muted">{t("pass-and-play-about")}</p>
      {seats.map((current, seat) => (
        <Select
          key={seat}
          label={t("seat-number", { number: seat + 1 })}
          value={current}
          options={kinds.map((kind) => ({
            value: kind,
            label: kind === "person" ? t("person") : t("computer", { level: t(`level-${kind}`) }),
            disabled: kind !== "person" && current === "person" && people === 1,
          }))}
          onChange={(kind) => changeSeats(seats.map((old, at) => (at === seat ? kind : old)))}
        />
      ))}
    </Disclosure>
  );
}
