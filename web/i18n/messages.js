// The message catalogue. Every text that a player sees or hears comes from `t`.

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** Each language's own name, its `<html lang>`, and its texts: the first screen's, and the rest. */
export const LANGUAGES = {
  en: {
    name: "English",
    tag: "en",
    first: () => import("../locales/en/index.js"),
    rest: () => import("../locales/en/en-rest.js"),
  },
  zh: {
    name: "简体中文",
    tag: "zh-Hans",
    first: () => import("../locales/zh/index.js"),
    rest: () => import("../locales/zh/zh-rest.js"),
  },
  mn: {
    name: "Монгол",
    tag: "mn",
    first: () => import("../locales/mn/index.js"),
    rest: () => import("../locales/mn/mn-rest.js"),
  },
};

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {Record<string, string | number>} Variables */

/**
 * A text that is worded only when it is shown, so that it follows a change of language.
 * @typedef {{ key: string, variables?: Variables }} Message
 */

let bundle = new FluentBundle("en");

/**
 * @param {unknown} code
 * @returns {code is Language}
 */
export function isLanguage(code) {
  return Object.keys(LANGUAGES).some((language) => language === code);
}

/** @returns {Language} */
export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find(isLanguage) ?? "en";
}

/**
 * Fetches a catalogue, and returns the function that puts it to use.
 * @param {Language} language
 * @param {boolean} isWhole Whether to fetch more than the first screen's texts.
 */
export async function loadCatalogue(language, isWhole) {
  const { tag, first, rest } = LANGUAGES[language];
  const parts = await Promise.all(isWhole ? [first(), rest()] : [first()]);
  const loaded = new FluentBundle(tag, { useIsolating: false });
  for (const text of parts.flatMap((part) => part.default))
    loaded.addResource(new FluentResource(text));
  return () => {
    bundle = loaded;
  };
}

/**
 * @param {string} key
 * @param {Variables} [variables]
 */
export function t(key, variables) {
  const pattern = bundle.getMessage(key)?.value;
  /** @type {Error[]} */
  const errors = pattern ? [] : [new Error("there is no such message")];
  const text = pattern ? bundle.formatPattern(pattern, variables, errors) : key;
  for (const error of errors) console.error(`${key}: ${error.message}`);
  return text;
}

/** @param {Message} message */
export function say({ key, variables }) {
  return t(key, variables);
}

/**
 * Joins items as "A, B and C". `Intl.ListFormat` has no Mongolian in Chromium.
 * @param {string[]} items
 */
export function listOf(items) {
  return items.reduce((list, item, index) =>
    t(index === items.length - 1 ? "list-end" : "list-middle", { list, item }),
  );
}
