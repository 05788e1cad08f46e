// How a game's rules differ from the preset that they started from.

import ruleBook from "crazy8:rule-book";

/** @import { Rules, Setup } from "../platform/engine/protocol.js" */

/** @typedef {Pick<Setup, "preset" | "rules">} PresetAndRules */

/**
 * The options in which `rules` differs from `usual`, with their values in `rules`.
 * @param {Rules} rules
 * @param {Rules} usual
 * @returns {Partial<Rules>}
 */
export function differences(rules, usual) {
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(rules));
  const changed = names.filter((name) => inOrder(rules[name]) !== inOrder(usual[name]));
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}

/**
 * The table's size and the end score are chosen for any game, and are no house rules.
 * @param {PresetAndRules} setup
 */
export function houseRulesOf({ preset, rules }) {
  const { players, target } = rules;
  return differences(rules, { ...ruleBook.presets[preset], players, target });
}

/** @param {PresetAndRules} setup */
export function countHouseRules(setup) {
  return Object.keys(houseRulesOf(setup)).length;
}

/**
 * A list of cards means the same in any order.
 * @param {unknown} value
 */
function inOrder(value) {
  return typeof value === "string" ? value.split(",").sort().join() : value;
}
