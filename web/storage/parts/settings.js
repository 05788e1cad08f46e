import ruleBook from "crazy8:rule-book";
import { AVATARS, BACKGROUNDS, BACKS } from "../../core/designs.js";
import { CALLS, DEFAULT_SETTINGS, HAND_ORDERS, SPEEDS } from "../../core/settings.js";
import { isLanguage } from "../../i18n/messages.js";
import {
  isFlag,
  isObject,
  isPreset,
  isRules,
  isSeats,
  isText,
  listOf,
  oneOf,
  shaped,
  tableOf,
} from "../checks.js";

/** @import { Settings } from "../../core/settings.js" */
/** @import { Check } from "../checks.js" */

/** @type {Check} */
const isSetup = (setup) =>
  shaped({ preset: isPreset, rules: isRules, seats: isSeats })(setup) &&
  setup.seats.length === setup.rules.players &&
  (setup.seats.includes("person") || setup.seats.includes("guest"));

/** @type {Check} */
const isSomeRules = (rules) =>
  isObject(rules) && isRules({ ...ruleBook.presets.classic, ...rules });

/** @type {Record<keyof Settings, Check>} */
const CHECKS = {
  language: (value) => value === null || isLanguage(value),
  speed: oneOf(SPEEDS),
  sound: isFlag,
  vibration: isFlag,
  letterKeys: isFlag,
  fourColour: isFlag,
  reactions: isFlag,
  call: oneOf(CALLS),
  playsForcedMoves: isFlag,
  hasSeenLesson: isFlag,
  handOrder: oneOf(HAND_ORDERS),
  back: oneOf(BACKS),
  background: oneOf(BACKGROUNDS),
  avatar: oneOf(AVATARS),
  names: (names) => listOf(isText)(names) && names.length === DEFAULT_SETTINGS.names.length,
  animals: (faces) =>
    listOf(oneOf(AVATARS))(faces) && faces.length === DEFAULT_SETTINGS.animals.length,
  setup: isSetup,
  ruleSetId: (id) => id === null || isText(id),
  houseRules: tableOf(isSomeRules),
  tableChoices: isSomeRules,
};

/** @type {import("../formats.js").Format<Settings>} */
export const settings = {
  format: "crazy8-settings",
  empty: DEFAULT_SETTINGS,
  isSound: isObject,
  upgrades: [toVersion2],
  mend,
};

/**
 * A setting that is missing or bad takes its default, and costs no other.
 * @param {Record<string, unknown>} found
 */
function mend(found) {
  const known = Object.entries(CHECKS).filter(([name]) => Object.hasOwn(found, name));
  const lost = known.filter(([name, check]) => !check(found[name])).map(([name]) => name);
  const sound = known.filter(([name]) => !lost.includes(name)).map(([name]) => [name, found[name]]);
  return { value: { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) }, lost };
}

/**
 * Version 1 has four names, and rules with eleven options. Later options default to Classic.
 * @param {{ settings: any }} fields
 */
function toVersion2({ settings: first }) {
  if (!isObject(first)) return {};
  const { names, setup } = first;
  const settings = { ...first };
  if (Array.isArray(names)) {
    settings.names = DEFAULT_SETTINGS.names.map((blank, person) => names[person] ?? blank);
  }
  if (isObject(setup?.rules)) {
    settings.setup = { ...setup, rules: { ...ruleBook.presets.classic, ...setup.rules } };
  }
  return { settings };
}
