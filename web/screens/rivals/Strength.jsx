import ruleBook from "crazy8:rule-book";
import { t } from "../../i18n/messages.js";

/** @import { Rival } from "../../platform/engine/protocol.js" */

/**
 * A rival's place in the cast, as a row of dots.
 * @param {{ rival: Rival }} props
 */
export function Strength({ rival }) {
  const { rivals } = ruleBook;
  const place = rivals.indexOf(rival) + 1;
  const label = t("rival-strength", { place, count: rivals.length });
  return (
    <span class="rival-strength" role="img" aria-label={label}>
      {rivals.map((each, index) => (
        <i key={each} class={index < place ? "is-lit" : undefined} />
      ))}
    </span>
  );
}
