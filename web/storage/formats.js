// The stored formats, and what makes each sound. docs/storage.md describes them.

import ruleBook from "crazy8:rule-book";
import { AVATARS, BACKGROUNDS, BACKS } from "../core/designs.js";
import { DEFAULT_SETTINGS, SPEEDS } from "../core/settings.js";
import { isLanguage } from "../i18n/messages.js";

/** @import { Pictures, Settings } from "../core/settings.js" */
/** @import { Statistics } from "../game/results.js" */
/** @import { Fault } from "./aside.js" */
/** @import { PackedPreview } from "./preview.js" */

/**
 * @typedef {object} GameContents
 * @property {string} save
 * @property {string} dealtOn The local date.
 * @property {boolean} isCounted Whether its result has gone into the statistics.
 * @property {PackedPreview} [preview]
 */

/**
 * @typedef {object} Contents
 * @property {{ settings: Partial<Settings> }} settings
 * @property {{ pictures: Pictures }} pictures
 * @property {GameContents} game
 * @property {Statistics} statistics
 */

/** @typedef {keyof Contents} Part */
/** @typedef {(value: any) => boolean} Check */
/** @typedef {{ format: string, version: number }} Label */

/** @type {Check} */
export const isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {(pattern: RegExp) => Check} */
const like = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(choices: readonly unknown[]) => Check} */
const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && [...value].every(check);
/** @type {(checks: Record<string, Check>) => Check} */
const shaped = (checks) => (value) =>
  isObject(value) && Object.entries(checks).every(([name, check]) => check(value[name]));
/** @type {(checks: Record<string, Check>) => Check} */
const someOf = (checks) => (value) =>
  isObject(value) &&
  Object.keys(value).every((name) => Object.hasOwn(checks, name) && checks[name](value[name]));

/** @type {Check} */
const isDate = (value) => like(/^\d{4}-\d\d-\d\d$/)(value) && !Number.isNaN(Date.parse(value));
const isPicture = like(/^data:image\/(jpeg|png|webp);base64,[\w+/]+=*$/);
const isPreset = oneOf(Object.keys(ruleBook.presets));

/** @type {Check} */
const isSeats = (seats) =>
  listOf(oneOf(["person", ...ruleBook.levels]))(seats) &&
  isOption("players", seats.length) &&
  seats.includes("person");

/**
 * Whether the menu can show this value. Python judges how the options combine.
 * @param {string} name
 * @param {any} value
 */
function isOption(name, value) {
  /** @type {Record<string, any>} */
  const { ranges, choices, presets } = ruleBook;
  if (Object.values(presets).some((rules) => rules[name] === value)) return true;
  if (!ranges[name]) return choices[name].includes(value);
  return isCount(value) && value >= ranges[name][0] && value <= ranges[name][1];
}

/** @type {Check} */
const isSetup = (setup) =>
  shaped({ preset: isPreset, rules: isObject, seats: isSeats })(setup) &&
  Object.keys(DEFAULT_SETTINGS.setup.rules).every((name) => isOption(name, setup.rules[name])) &&
  setup.seats.length === setup.rules.players;

/** @type {Record<keyof Settings, Check>} */
const SETTINGS = {
  language: (value) => value === null || isLanguage(value),
  speed: oneOf(SPEEDS),
  sound: isFlag,
  vibration: isFlag,
  letterKeys: isFlag,
  fourColour: isFlag,
  back: oneOf(BACKS),
  background: oneOf(BACKGROUNDS),
  avatar: oneOf(AVATARS),
  names: (names) => listOf(isText)(names) && names.length === DEFAULT_SETTINGS.names.length,
  setup: isSetup,
};

/** @type {Record<keyof Pictures, Check>} */
const PICTURES = {
  avatar: isPicture,
  back: isPicture,
  background: isPicture,
  avatarSpare: isPicture,
  backSpare: isPicture,
  backgroundSpare: isPicture,
};

/** @type {Check} */
const isResult = (result) =>
  shaped({
    date: isDate,
    preset: isPreset,
    hasHouseRules: isFlag,
    seats: isSeats,
    totals: listOf(isCount),
    winners: listOf(isCount),
    assisted: isFlag,
    save: optional(isText),
  })(result) &&
  result.totals.length === result.seats.length &&
  result.winners.length > 0 &&
  listOf((seat) => seat < result.seats.length)(result.winners);

const isDay = shaped({
  date: isDate,
  outcome: oneOf(["won", "tied", "lost"]),
  margin: isCount,
  trail: like(/^[pd]*$/),
  assisted: isFlag,
});

/** @type {Record<Part, { label: Label, isSound: Check }>} */
export const FORMATS = {
  settings: {
    label: { format: "crazy8-settings", version: 1 },
    isSound: shaped({ settings: someOf(SETTINGS) }),
  },
  pictures: {
    label: { format: "crazy8-pictures", version: 1 },
    isSound: shaped({ pictures: someOf(PICTURES) }),
  },
  game: {
    label: { format: "crazy8-stored-game", version: 1 },
    isSound: shaped({ save: isText, dealtOn: isDate, isCounted: isFlag }),
  },
  statistics: {
    label: { format: "crazy8-statistics", version: 1 },
    isSound: shaped({ results: listOf(isResult), days: listOf(isDay) }),
  },
};

/**
 * Why `value` cannot be read as this part, or null when it can.
 * @param {Part} part
 * @param {any} value
 * @returns {Fault | null}
 */
export function faultIn(part, value) {
  const { label, isSound } = FORMATS[part];
  return faultInLabel(label, value) ?? (isSound(value) ? null : "damaged");
}

/**
 * @param {Label} label
 * @param {any} value
 * @returns {Fault | null}
 */
export function faultInLabel({ format, version }, value) {
  if (value?.format !== format || !isCount(value.version) || value.version < 1) return "damaged";
  return value.version > version ? "newer" : null;
}
