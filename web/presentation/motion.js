// Cards in flight. The table is already drawn as it will end; each card is then sent back to where
// it came from and flown in, so skipping or stopping a flight always leaves the truth on show.

import { isMotionWanted, pace } from "./pace.js";

/** @import { Card, GameEvent, Snapshot } from "../platform/engine/protocol.js" */

const EASING = "cubic-bezier(0.2, 0.7, 0.25, 1)";
const RESHUFFLED_CARDS_SHOWN = 5;
/** However many cards move, they all set off within this many flights. */
const LONGEST_STAGGER = 3;

/** @type {Set<Animation>} */
const inFlight = new Set();

/** Where each card of the hand is, before the hand is drawn anew. */
export function measureHand() {
  const cards = isMotionWanted() ? [...document.querySelectorAll("#hand [data-card]")] : [];
  return new Map(
    cards.map((card) => [card.getAttribute("data-card"), boxOf(card.firstElementChild)]),
  );
}

/**
 * @param {{
 *   table: Snapshot, events: GameEvent[], gained: Card[], origins: ReturnType<typeof measureHand>
 * }} change
 * @returns {number} How long the cards will be moving, in milliseconds.
 */
export function moveCards({ table, events, gained, origins }) {
  if (!isMotionWanted() || !find("#stock")) return 0;
  const stock = boxOf(find("#stock"));
  const arriving = [...gained];

  /**
   * @param {number} seat
   * @param {Card | undefined} card
   * @returns {(delay: number) => void}
   */
  function toSeat(seat, card) {
    if (seat === table.viewer) return (delay) => flyIn(handCard(card), stock, delay);
    return (delay) => flyBack(stock, seatBox(seat), delay);
  }

  /** @param {DOMRect | undefined} from */
  function toPile(from) {
    return (/** @type {number} */ delay) => flyIn(find("#pile .pile-top"), from, delay);
  }

  const flights = events.flatMap((event) => {
    switch (event.type) {
      case "dealt": {
        const dealt = repeat(event.counts[0], (place) =>
          event.counts.map((_, seat) => toSeat(seat, table.own?.hand[place]?.card)),
        );
        return [...dealt.flat(), toPile(stock), showCaptions];
      }
      case "drew":
        return repeat(event.count, () => toSeat(event.seat, arriving.shift()));
      case "played":
        return [toPile(origins.get(event.card) ?? seatBox(event.seat))];
      case "reshuffled": {
        const pile = boxOf(find("#pile"));
        const toStock = (/** @type {number} */ delay) => flyBack(pile, stock, delay);
        return repeat(Math.min(event.count, RESHUFFLED_CARDS_SHOWN), () => toStock);
      }
      default:
        return [];
    }
  });
  if (flights.length === 0) return 0;

  const { flight } = pace();
  const stagger = flight * Math.min(0.55, LONGEST_STAGGER / flights.length);
  for (const [place, fly] of flights.entries()) fly(place * stagger);
  return (flights.length - 1) * stagger + flight;
}

export function stopCards() {
  for (const animation of inFlight) animation.finish();
}

/**
 * Shakes a card of the hand, to say no.
 * @param {Card} card
 */
export function shake(card) {
  if (!isMotionWanted()) return;
  const frames = [0, -5, 5, -3, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  handCard(card)?.animate(frames, { duration: 260 });
}

/**
 * What is said of the first card waits until that is turned up.
 * @param {number} delay
 */
function showCaptions(delay) {
  for (const caption of document.querySelectorAll("#prompt, .piles-suit")) {
    launch(caption, delay, [{ opacity: 0 }, { opacity: 1 }]);
  }
}

/**
 * Flies an element into its place.
 * @param {Element | null} element
 * @param {DOMRect | undefined} from
 * @param {number} delay
 */
function flyIn(element, from, delay) {
  if (!element || !from) return;
  const start = offset(element.getBoundingClientRect(), from);
  launch(element, delay, [
    { transform: start, opacity: 0 },
    { opacity: 1, offset: 0.01 },
    { transform: "none", opacity: 1 },
  ]);
}

/**
 * Flies a copy of the stock's card back between two places.
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {number} delay
 */
function flyBack(from, to, delay) {
  const model = find(".flying-card");
  if (!model || !from || !to) return;
  const copy = /** @type {Element} */ (model.cloneNode(true));
  model.after(copy);
  const home = model.getBoundingClientRect();
  const flight = launch(copy, delay, [
    { transform: offset(home, from), opacity: 0 },
    { opacity: 1, offset: 0.01 },
    { opacity: 1, offset: 0.92 },
    { transform: offset(home, to), opacity: 0 },
  ]);
  flight.addEventListener("finish", () => copy.remove());
}

/**
 * @param {Element} element
 * @param {number} delay
 * @param {Keyframe[]} frames
 */
function launch(element, delay, frames) {
  const timing = { delay, duration: pace().flight, easing: EASING };
  const animation = element.animate(frames, { ...timing, fill: "backwards" });
  inFlight.add(animation);
  animation.addEventListener("finish", () => inFlight.delete(animation));
  return animation;
}

/**
 * The transform that lays one box over another.
 * @param {DOMRect} box
 * @param {DOMRect} target
 */
function offset(box, target) {
  const x = target.x + target.width / 2 - (box.x + box.width / 2);
  const y = target.y + target.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${target.height / (box.height || 1)})`;
}

/** @param {string} selector */
function find(selector) {
  return document.querySelector(selector);
}

/** @param {Element | null} element */
function boxOf(element) {
  return element?.getBoundingClientRect();
}

/** @param {Card | undefined} card */
function handCard(card) {
  return find(`#hand [data-card="${card}"] > *`);
}

/** @param {number} seat */
function seatBox(seat) {
  return boxOf(find(`[data-seat="${seat}"] .seat-face`));
}

/**
 * @template T
 * @param {number} count
 * @param {(place: number) => T} make
 */
function repeat(count, make) {
  return Array.from({ length: count }, (_, place) => make(place));
}
