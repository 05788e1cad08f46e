// Picks the sentences that a rule set needs. What the rules come to is the engine's description.

import ruleBook from "crazy8:rule-book";
import { rankOf } from "../../i18n/cards.js";

/** @import { Message } from "../../i18n/messages.js" */
/** @import { Description, Rules } from "../../platform/engine/protocol.js" */
/** @import { Kind } from "../../widgets/cardKinds.js" */

/** @typedef {{ title: string, paragraphs: Message[][] }} Section */

/**
 * What one kind of special card does.
 * @param {Kind} kind
 * @param {Rules} rules
 * @param {Description} description
 */
export function aboutKind(kind, rules, description) {
  return present([
    kind.wild && { key: kind.isOwn ? "help-own-wild" : "help-wild" },
    kind.wild && !rules.wild_on_wild && { key: "help-no-wild-on-wild" },
    kind.job && { key: jobKey(kind, rules, description), variables: { count: kind.count } },
  ]);
}

/**
 * All the rest, section by section.
 * @param {Rules} rules
 * @param {Description} description
 * @param {boolean} isExact Whether the description was made for this size of table.
 * @returns {Section[]}
 */
export function sectionsFor(rules, description, isExact) {
  const sections = [
    { title: "help-turn-title", paragraphs: aboutTurn(rules) },
    { title: "help-penalty-title", paragraphs: aboutPenalties(rules, description) },
    { title: "help-pack-title", paragraphs: aboutPack(rules, isExact ? description : null) },
    { title: "help-score-title", paragraphs: aboutScoring(rules, description) },
  ];
  return sections.filter(({ paragraphs }) => paragraphs.length > 0);
}

/**
 * @param {Kind} kind
 * @param {Rules} rules
 * @param {Description} description
 */
function jobKey({ job, cards }, { players, reverse_skips }, description) {
  const skips = job === "skip" || (job === "reverse" && reverse_skips);
  if (players === 2 && skips) return "help-skip-opponent";
  if (players === 2 && job === "reverse") return "help-reverse-for-two";
  if (job === "cancel") {
    const sharing = cards.filter((card) => drawRanks(description).includes(rankOf(card)));
    if (sharing.length === cards.length) return "help-cancel-own-rank";
    if (sharing.length > 0) return "help-cancel-either";
  }
  return `help-${job}`;
}

/** @param {Rules} rules */
function aboutTurn(rules) {
  const drawing = [
    { key: rules.must_play ? "help-must-play" : "help-may-draw" },
    rules.draw_limit === null
      ? { key: "help-draw-until-fit" }
      : { key: "help-draw-limit", variables: { count: rules.draw_limit } },
    { key: rules.must_play ? "help-drawn-must" : "help-drawn-may" },
  ];
  const extras = present([
    rules.sets && { key: "help-sets" },
    rules.plain_finish && { key: "help-plain-finish" },
    rules.call_penalty > 0 && { key: "help-call", variables: { count: rules.call_penalty } },
  ]);
  return [drawing, ...extras.map((sentence) => [sentence])];
}

/**
 * @param {Rules} rules
 * @param {Description} description
 */
function aboutPenalties(rules, description) {
  const ranks = drawRanks(description);
  if (ranks.length === 0) return [];
  const answer = answerKind(rules, ranks, description.answeringRanks);
  const afterwards = present([
    { key: `help-after-${rules.after_penalty}` },
    rules.after_penalty === "drawn-two" && answer !== "none" && { key: "help-chain" },
  ]);
  return [[{ key: `help-answer-${answer}` }], afterwards];
}

/**
 * @param {Rules} rules
 * @param {string[]} ranks The ranks that have draw cards.
 * @param {string[]} answering Those of them whose penalty can be passed on.
 */
function answerKind({ stacking }, ranks, answering) {
  if (stacking === "any") return "any";
  if (answering.length === 0) return "none";
  if (answering.length === ranks.length) return "same";
  return stacking === "same" ? "but-twos" : "twos-only";
}

/**
 * @param {Rules} rules
 * @param {Description | null} exact
 */
function aboutPack(rules, exact) {
  const deal = present([
    exact && { key: "help-deal", variables: { count: exact.cardsDealt } },
    exact && { key: "help-pack", variables: { packs: exact.packs, size: rules.pack } },
    rules.jokers && { key: "help-jokers" },
  ]);
  const stock = [
    rules.reshuffle
      ? { key: "help-reshuffle", variables: { count: ruleBook.maxReshuffles } }
      : { key: "help-no-reshuffle" },
    { key: "help-nothing-to-draw" },
  ];
  return deal.length > 0 ? [deal, stock] : [stock];
}

/**
 * @param {Rules} rules
 * @param {Description} description
 */
function aboutScoring({ scoring, target }, { idle }) {
  const { wildPoints: wild, plainPoints } = ruleBook;
  const count = {
    key: "help-count",
    variables: { wild, court: plainPoints.K, ace: plainPoints.A },
  };
  const end =
    target === null ? { key: "help-one-round" } : { key: "help-target", variables: { target } };
  return [[count], present([{ key: `help-scoring-${scoring}` }, !idle.includes("target") && end])];
}

/** @param {Description} description */
function drawRanks({ groups }) {
  const cards = groups.flatMap((group) => (group.job === "draw" ? group.cards : []));
  return [...new Set(cards.map(rankOf))];
}

/** @param {(Message | false | null)[]} sentences */
function present(sentences) {
  return sentences.flatMap((sentence) => sentence || []);
}
