import ruleBook from "crazy8:rule-book";
import { useRef } from "preact/hooks";
import { countHouseRules } from "../core/houseRules.js";
import { ask } from "../game/engine.js";
import { useLoaded } from "../ui/useLoaded.js";

/** @import { PresetAndRules } from "../core/houseRules.js" */
/** @import { Clash, Description } from "../platform/engine/protocol.js" */

/**
 * What Python says of a rule set. Until it has, or while options clash, the description is the
 * last that it gave, or a preset's own from the rule book, and `isExact` is false.
 * @param {PresetAndRules} setup
 * @returns {{ description: Description | null, clash: Clash | null, isExact: boolean }}
 */
export function useVerdict({ preset, rules }) {
  const question = JSON.stringify([preset, rules]);
  const answer = useLoaded(
    async () => ({ question, preset, ...(await ask("describe", { preset, rules })) }),
    [question],
  );
  const latest = useRef(answer);
  if (answer?.description) latest.current = answer;

  const isAnswered = answer?.question === question;
  const clash = isAnswered ? answer.clash : null;
  if (isAnswered && answer.description) {
    return { description: answer.description, clash, isExact: true };
  }
  if (countHouseRules({ preset, rules }) === 0) {
    const description = ruleBook.descriptions[preset];
    return { description, clash, isExact: rules.players === description.rules.players };
  }
  const description = latest.current?.preset === preset ? latest.current.description : null;
  return { description, clash, isExact: false };
}
