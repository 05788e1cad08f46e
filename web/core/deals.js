// What a seed and a setup say about a deal, without dealing it.

import ruleBook from "crazy8:rule-book";
import { checksum } from "./checksum.js";
import { isDate } from "./dates.js";
import { countHouseRules, differences } from "./houseRules.js";

/** @import { Setup } from "../platform/engine/protocol.js" */

/** 32 signs, without those that are easily misread. */
const SEED_SIGNS = "abcdefghijkmnpqrstuvwxyz23456789";
const SEED_LENGTH = 10;
const DAILY_PREFIX = "daily-";
const PAGE_SEED = new RegExp(`^([${SEED_SIGNS}]{${SEED_LENGTH}}|${DAILY_PREFIX}[\\d-]{10})$`);

/** @type {Setup} */
export const DAILY_SETUP = {
  preset: "classic",
  rules: ruleBook.presets.classic,
  seats: ["person", "hard"],
};

export function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(SEED_LENGTH));
  return Array.from(bytes, (byte) => SEED_SIGNS[byte % SEED_SIGNS.length]).join("");
}

/**
 * Whether a seed has the form of one that the page makes.
 * @param {string} seed
 */
export function isPageSeed(seed) {
  return PAGE_SEED.test(seed);
}

/**
 * The seed of a deal of the day is its date, so everyone gets the same one with no server.
 * @param {string} date
 */
export function dailySeed(date) {
  return DAILY_PREFIX + date;
}

/**
 * The date whose deal this is, if any.
 * @param {Setup} setup
 * @param {string} seed
 */
export function dailyDate({ preset, rules, seats }, seed) {
  const date = seed.slice(DAILY_PREFIX.length);
  const isDaily =
    seed === dailySeed(date) &&
    isDate(date) &&
    preset === DAILY_SETUP.preset &&
    String(seats) === String(DAILY_SETUP.seats) &&
    Object.keys(differences(rules, DAILY_SETUP.rules)).length === 0;
  return isDaily ? date : undefined;
}

/**
 * Recognises a shuffle, under whatever rules it is dealt.
 * @param {string} seed
 */
export function shuffleMark(seed) {
  return checksum(seed);
}

/**
 * Recognises a setup: its rules, who sits where, and whether their hands are open.
 * @param {Setup} setup
 */
export function setupMark({ preset, rules, seats, openHands = false }) {
  const changes = Object.entries(differences(rules, ruleBook.presets[preset])).sort();
  return checksum(JSON.stringify([preset, changes, seats, openHands]));
}

/**
 * What lists of games and of results say of a setup.
 * @param {Setup} setup
 */
export function outlineOf({ preset, rules, seats }) {
  return { preset, hasHouseRules: countHouseRules({ preset, rules }) > 0, seats };
}
