import { useId } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../core/settings.js";
import { state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { changeSettings } from "../../storage/settings.js";
import { Disclosure } from "../../ui/controls.jsx";

/** Control codes and direction overrides, which would garble the sentence around a name. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The player's name, and those of the people who may share the device. */
export function NameFields() {
  const others = [...state.settings.names.keys()].slice(1);
  return (
    <div class="looks-names">
      <NameField person={0} label={t("looks-name")} placeholder={t("you")} />
      <Disclosure label={t("looks-other-names")}>
        {others.map((person) => (
          <NameField
            key={person}
            person={person}
            label={t("player-number", { number: person + 1 })}
          />
        ))}
      </Disclosure>
    </div>
  );
}

/** @param {{ person: number, label: string, placeholder?: string }} props */
function NameField({ person, label, placeholder }) {
  const id = useId();

  /** @param {string} typed */
  function rename(typed) {
    const names = [...state.settings.names];
    names[person] = typed.replace(UNPRINTABLE, "");
    changeSettings({ names });
  }

  return (
    <div class="control-row">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        type="text"
        dir="auto"
        maxLength={MAX_NAME_LENGTH}
        autocomplete={person === 0 ? "nickname" : "off"}
        autocapitalize="words"
        spellcheck={false}
        enterKeyHint="done"
        placeholder={placeholder}
        value={state.settings.names[person]}
        onInput={(event) => rename(event.currentTarget.value)}
      />
    </div>
  );
}
