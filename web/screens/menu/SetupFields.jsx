import ruleBook from "crazy8:rule-book";
import { openPanel } from "../../core/panels.js";
import { state } from "../../core/state.js";
import { changeRules, chooseLevel, choosePreset } from "../../game/setup.js";
import { t } from "../../i18n/messages.js";
import { Segments, Stepper } from "../../ui/controls.jsx";
import { Row } from "../../ui/Row.jsx";
import { EndScore } from "./EndScore.jsx";
import { HouseRules } from "./HouseRules.jsx";
import "./SetupFields.css";

/** @import { Level, Preset } from "../../platform/engine/protocol.js" */

const PRESETS = /** @type {Preset[]} */ (["classic", "action", "family"]);

export function SetupFields() {
  const { setup } = state.settings;
  const [fewest, most] = ruleBook.ranges.players;
  const levels = new Set(setup.seats.filter((kind) => kind !== "person"));
  const [sharedLevel] = levels.size === 1 ? levels : [];
  const people = setup.seats.filter((kind) => kind === "person").length;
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
        <Stepper
          label={t("opponents")}
          value={setup.rules.players - 1}
          min={fewest - 1}
          max={most - 1}
          onChange={(opponents) => changeRules({ players: opponents + 1 })}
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
      <div class="setup-rows">
        <HouseRules setup={setup} />
        <Row
          label={t("players-title")}
          note={people > 1 ? t("people-count", { count: people }) : t("players-note")}
          data-open="players"
          onClick={() => openPanel("players")}
        />
      </div>
    </>
  );
}
