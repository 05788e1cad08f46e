import { isPreset, isRules, isText, listOf, shaped } from "../checks.js";
import { union } from "../union.js";

/** @import { Preset, Rules } from "../../platform/engine/protocol.js" */

/** @typedef {{ id: string, name: string, preset: Preset, rules: Rules }} RuleSet */

/** @type {import("../formats.js").Format<RuleSet[]>} */
export const ruleSets = {
  format: "crazy8-rule-sets",
  empty: [],
  isSound: listOf(shaped({ id: isText, name: isText, preset: isPreset, rules: isRules })),
  merge: (here, file) => union(file, here, (ruleSet) => ruleSet.id),
  count: (held) => held.length,
};
