import { useEffect } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { countHouseRules, houseRulesOf } from "../../core/houseRules.js";
import { t } from "../../i18n/messages.js";
import { setupTitle } from "../../presentation/gameNames.js";
import { change, stored } from "../../storage/store.js";
import { SpecialCards } from "../../widgets/SpecialCards.jsx";
import { useVerdict } from "../../widgets/useVerdict.js";
import { Twists } from "./Twists.jsx";
import "./WhatIsSpecial.css";

/** @import { Setup, Snapshot } from "../../platform/engine/protocol.js" */

const MOST_REMEMBERED = 200;

/**
 * Shows what sets a game apart from Classic, the first time that it is played. It takes no focus
 * and holds nothing up: the first tap or key anywhere puts it away, and still does its own work.
 * @param {{ table: Snapshot }} props
 */
export function WhatIsSpecial({ table: { setup, stage, result } }) {
  const identity = JSON.stringify([setup.preset, houseRulesOf(setup)]);
  const isClassic = setup.preset === "classic" && countHouseRules(setup) === 0;
  const isCovered = result !== null || stage === "handover";
  if (isClassic || isCovered || stored.rulesSeen.includes(identity)) return null;
  return <SpecialCard key={identity} setup={setup} identity={identity} />;
}

/** @param {{ setup: Setup, identity: string }} props */
function SpecialCard({ setup, identity }) {
  const { description } = useVerdict(setup);

  function putAway() {
    change("rulesSeen", (seen) =>
      [...seen.filter((other) => other !== identity), identity].slice(-MOST_REMEMBERED),
    );
  }

  useEffect(() => {
    const listening = new AbortController();
    /** @param {Event} event */
    function onInput(event) {
      // The card waits for its own click, or that would land on what it had covered.
      const isOnCard = event.target instanceof Element && event.target.closest(".what-is-special");
      if (event.type === "click" || !isOnCard) putAway();
    }
    for (const type of ["pointerdown", "click", "keyup"]) {
      addEventListener(type, onInput, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  const title = t("special-title", { rules: setupTitle(setup) });
  return (
    <aside class="what-is-special" aria-label={title} aria-live="polite">
      <header>
        <h2>{title}</h2>
        <button type="button" class="button quiet" aria-label={t("dismiss")} onClick={putAway}>
          <Icon name="close" />
        </button>
      </header>
      {description && <SpecialCards description={description} hasCaptions />}
      <Twists rules={setup.rules} />
    </aside>
  );
}
