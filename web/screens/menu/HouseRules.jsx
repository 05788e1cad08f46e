import ruleBook from "crazy8:rule-book";
import { changeRules, countHouseRules, resetHouseRules } from "../../game/setup.js";
import { rankSign } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { Disclosure, Select, Switch } from "../../ui/controls.jsx";

/** @import { RuleBook, Rules, Setup } from "../../platform/engine/protocol.js" */

/**
 * Every value of a numeric option.
 * @param {keyof RuleBook["ranges"]} name
 */
export function numbersOf(name) {
  const [min, max] = ruleBook.ranges[name];
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}

/** @param {{ setup: Setup }} props */
export function HouseRules({ setup }) {
  const { rules } = setup;
  const changed = countHouseRules(setup);

  /**
   * @param {keyof Rules} name
   * @param {{ value: string | number | null, label: string, disabled?: boolean }[]} options
   */
  const select = (name, options) => (
    <Select
      label={t(`option-${name}`)}
      value={/** @type {string | number | null} */ (rules[name])}
      options={options}
      onChange={(value) => changeRules({ [name]: value })}
    />
  );

  /** @param {"twos" | "after_penalty" | "scoring"} name */
  const selectWord = (name) =>
    select(
      name,
      ruleBook.choices[name].map((value) => ({
        value,
        label: t(`${name}-${value}`),
        disabled: name === "twos" && value !== "plain" && [rules.reverse, rules.skip].includes("2"),
      })),
    );

  /**
   * @param {"reverse" | "skip"} name
   * @param {string | null} taken
   */
  const selectRank = (name, taken) =>
    select(name, [
      { value: null, label: t("no-rank") },
      ...ruleBook.choices[name].map((value) => ({
        value,
        label: rankSign(value),
        disabled: value === taken || (value === "2" && rules.twos !== "plain"),
      })),
    ]);

  /** @param {"must_play" | "reshuffle"} name */
  const toggle = (name) => (
    <Switch
      label={t(`option-${name}`)}
      isOn={rules[name]}
      onChange={(isOn) => changeRules({ [name]: isOn })}
    />
  );

  return (
    <Disclosure
      label={t("house-rules")}
      note={changed > 0 ? t("house-rules-changed", { count: changed }) : undefined}
    >
      {select("hand_size", [
        { value: null, label: t("hand-size-usual", { count: ruleBook.cardsDealt[rules.players] }) },
        ...numbersOf("hand_size").map(cardsOption),
      ])}
      {select("draw_limit", [
        ...numbersOf("draw_limit").map(cardsOption),
        { value: null, label: t("draw-until-fit") },
      ])}
      {selectWord("twos")}
      {rules.twos !== "plain" && selectWord("after_penalty")}
      {selectRank("reverse", rules.skip)}
      {selectRank("skip", rules.reverse)}
      {selectWord("scoring")}
      {toggle("must_play")}
      {toggle("reshuffle")}
      <button type="button" class="button" aria-disabled={changed === 0} onClick={resetHouseRules}>
        {t("house-rules-reset")}
      </button>
    </Disclosure>
  );
}

/** @param {number} value */
function cardsOption(value) {
  return { value, label: t("cards", { count: value }) };
}
