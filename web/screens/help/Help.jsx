import { state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { Disclosure } from "../../ui/controls.jsx";
import { openDialog } from "../../ui/dialogs.jsx";
import { RulesInForce } from "./RulesInForce.jsx";
import "./Help.css";

const QUESTIONS = ["play", "eight", "drawn", "similar", "fair", "free"];

const KEYS = {
  choose: ["←", "→"],
  browse: ["↑", "↓"],
  play: ["Enter"],
  suit: ["1–4"],
  cancel: ["Esc"],
  draw: ["D"],
  pass: ["P"],
  undo: ["U"],
  hint: ["H"],
  status: ["S"],
  log: ["L"],
  new: ["N"],
};

export function openHelp() {
  openDialog({ title: "help-title", content: () => <Help /> });
}

function Help() {
  const { rules } = (state.screen === "table" && state.table?.setup) || state.settings.setup;
  return (
    <div class="help">
      <RulesInForce rules={rules} />
      <h3>{t("faq-title")}</h3>
      <div>
        {QUESTIONS.map((topic) => (
          <Disclosure key={topic} label={t(`faq-${topic}`)}>
            <p>{t(`faq-${topic}-answer`)}</p>
          </Disclosure>
        ))}
      </div>
      <h3>{t("keys-title")}</h3>
      <dl class="help-keys">
        {Object.entries(KEYS).map(([job, keys]) => (
          <div key={job}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`key-${job}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
