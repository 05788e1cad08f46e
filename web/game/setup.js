// Changes to the game that the menu is set to. Python judges the result when Play is tapped.

import ruleBook from "crazy8:rule-book";
import { state } from "../core/state.js";
import { changeSettings } from "../storage/settings.js";

/** @import { Level, Preset, Rules, SeatKind, Setup } from "../platform/engine/protocol.js" */

/**
 * Takes up a preset's rules, but keeps a table size and an end score that the player chose.
 * @param {Preset} preset
 */
export function choosePreset(preset) {
  const { setup } = state.settings;
  const usual = ruleBook.presets[setup.preset];
  const rules = { ...ruleBook.presets[preset] };
  const hasGuests = setup.seats.lastIndexOf("person") > 0;
  if (setup.rules.players !== usual.players || hasGuests) rules.players = setup.rules.players;
  if (setup.rules.target !== usual.target) rules.target = setup.rules.target;
  store(preset, rules);
}

/** @param {Partial<Rules>} changes */
export function changeRules(changes) {
  const { preset, rules } = state.settings.setup;
  store(preset, { ...rules, ...changes });
}

export function resetHouseRules() {
  const { preset, rules } = state.settings.setup;
  store(preset, { ...ruleBook.presets[preset], players: rules.players, target: rules.target });
}

/** @param {Level} level */
export function chooseLevel(level) {
  changeSeats(state.settings.setup.seats.map((kind) => (kind === "person" ? kind : level)));
}

/** @param {SeatKind[]} seats */
export function changeSeats(seats) {
  const { setup } = state.settings;
  changeSettings({ setup: { ...setup, rules: { ...setup.rules, players: seats.length }, seats } });
}

/**
 * How many options differ from the preset, beside those that the menu always shows.
 * @param {Setup} setup
 */
export function countHouseRules({ preset, rules }) {
  const usual = { ...ruleBook.presets[preset], players: rules.players, target: rules.target };
  const names = /** @type {(keyof Rules)[]} */ (Object.keys(usual));
  return names.filter((name) => rules[name] !== usual[name]).length;
}

/**
 * @param {Preset} preset
 * @param {Rules} rules
 */
function store(preset, rules) {
  const before = state.settings.setup.seats;
  const newcomer = before.findLast((kind) => kind !== "person") ?? "normal";
  const seats = Array.from({ length: rules.players }, (_, seat) => before[seat] ?? newcomer);
  if (!seats.includes("person")) seats[0] = "person";
  changeSettings({ setup: { preset, rules, seats } });
}
