import { useId, useState } from "preact/hooks";
import { changeRules } from "../../game/setup.js";
import { t } from "../../i18n/messages.js";
import { limitsOf } from "../../presentation/address.js";
import { Select } from "../../ui/controls.jsx";

const USUAL_TARGETS = [50, 100, 200, 500];
const LIMITS = limitsOf("target");

/**
 * Reads a score as people type it: with spaces, full-width digits or a thousands mark.
 * @param {string} text
 */
function readTarget(text) {
  const plain = text.normalize("NFKC").trim();
  if (!/^(\d+|\d[, ]\d{3})$/.test(plain)) return null;
  const target = Number(plain.replace(/\D/, ""));
  return target >= LIMITS.min && target <= LIMITS.max ? target : null;
}

/** @param {{ target: number | null }} props */
export function EndScore({ target }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const id = useId();
  const isUsual = target === null || USUAL_TARGETS.includes(target);
  const text = typed ?? (isUsual ? null : String(target));
  const problem = text !== null && readTarget(text) === null ? t("end-score-bad", LIMITS) : "";

  /** @param {number | "typed" | null} choice */
  function choose(choice) {
    if (choice === "typed") {
      type(String(target ?? USUAL_TARGETS[1]));
    } else {
      setTyped(null);
      changeRules({ target: choice });
    }
  }

  /** @param {string} value */
  function type(value) {
    setTyped(value);
    const read = readTarget(value);
    if (read !== null) changeRules({ target: read });
  }

  return (
    <>
      <Select
        label={t("end-score")}
        value={text === null ? target : /** @type {const} */ ("typed")}
        options={[
          { value: null, label: t("one-round") },
          ...USUAL_TARGETS.map((value) => ({ value, label: t("points", { count: value }) })),
          { value: "typed", label: t("end-score-other") },
        ]}
        onChange={choose}
      />
      {text !== null && (
        <div class="control-row">
          <label for={id}>{t("end-score-typed")}</label>
          <input
            id={id}
            ref={(input) => input?.setCustomValidity(problem)}
            class="field"
            inputMode="numeric"
            autocomplete="off"
            value={text}
            aria-invalid={problem !== ""}
            aria-describedby={`${id}-problem`}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </div>
      )}
      {problem && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
