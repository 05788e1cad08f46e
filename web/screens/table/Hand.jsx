import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../../art/CardFace.jsx";
import { state } from "../../core/state.js";
import { cardName, partsOf } from "../../i18n/cards.js";
import { markNames } from "../../i18n/marks.js";
import { t } from "../../i18n/messages.js";
import { chooseCard } from "../../presentation/choices.js";
import { rememberPlace } from "../../presentation/focus.js";
import { markOf } from "../../presentation/marks.js";
import { Back } from "./Back.jsx";
import { layOutHand } from "./handLayout.js";
import "./Hand.css";

/** @import { HeldCard, Snapshot } from "../../platform/engine/protocol.js" */
/** @import { Slot } from "./handLayout.js" */

/**
 * The near seat's cards: face up for their owner, else face down.
 * @param {{ table: Snapshot, count: number }} props
 */
export function Hand({ table, count }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const room = useRoom(element);
  const { card, raise, height, shownHeight, slots } = layOutHand(count, room);
  const hand = table.own?.hand;
  const isChoosing = table.stage === "your-turn" && !state.pendingMove && state.progress === 1;
  const guidance = state.hint ? "hinted" : "free";
  // Tab stops once in the hand; the arrow keys do the rest.
  const tabStop = hand?.find(({ moves }) => moves.length > 0) ?? hand?.[0];

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be sized as this must.
    <div
      id="hand"
      ref={element}
      class="hand"
      role="group"
      aria-label={t(hand ? "hand-label" : "hand-hidden", { count })}
      data-choosing={isChoosing ? guidance : undefined}
      data-scrolls={height > shownHeight ? "" : undefined}
      style={{ height: `${shownHeight}px`, "--card": `${card}px`, "--raise": `${raise}px` }}
    >
      <div style={{ height: `${height}px` }}>
        {hand
          ? hand.map((held, place) => (
              <HandCard
                key={held.card}
                table={table}
                held={held}
                slot={slots[place]}
                isPlayable={isChoosing && held.moves.length > 0}
                isTabStop={held === tabStop}
                onFocus={() => rememberPlace(place)}
              />
            ))
          : slots.map((slot, place) => (
              <span key={place} class="hand-card" style={styleOf(slot)}>
                <span>
                  <Back />
                </span>
              </span>
            ))}
      </div>
    </div>
  );
}

/**
 * The button covers only what is open to a tap; the card's face overflows it.
 * @param {{
 *   table: Snapshot, held: HeldCard, slot: Slot, isPlayable: boolean, isTabStop: boolean,
 *   onFocus: () => void,
 * }} props
 */
function HandCard({ table, held: { card }, slot, isPlayable, isTabStop, onFocus }) {
  const { pendingMove, wildToName, hint } = state;
  const mark = markOf(card, table.effects);
  const isChosen = card === (pendingMove ? partsOf(pendingMove).card : wildToName);
  const isHinted = hint !== null && partsOf(hint.move).card === card;
  const notes = [...markNames(mark), isPlayable && t("playable"), isHinted && t("hinted")];
  const label = notes.reduce(
    (/** @type {string} */ list, item) => (item ? t("list-middle", { list, item }) : list),
    cardName(card),
  );
  return (
    <button
      type="button"
      class="hand-card"
      style={styleOf(slot)}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label}
      data-card={card}
      data-playable={isPlayable ? "" : undefined}
      data-new={state.newCards.includes(card) ? "" : undefined}
      data-chosen={isChosen ? "" : undefined}
      data-hinted={isHinted ? "" : undefined}
      onClick={() => chooseCard(card)}
      onFocus={onFocus}
    >
      <span>
        <CardFace card={card} mark={mark} />
      </span>
    </button>
  );
}

/** @param {Slot} slot */
function styleOf({ x, y, width, height, tilt }) {
  return {
    width: `${width}px`,
    height: `${height}px`,
    "--x": `${x}px`,
    "--y": `${y}px`,
    "--tilt": `${tilt}deg`,
  };
}

/** @param {{ current: HTMLElement | null }} element */
function useRoom(element) {
  const [room, setRoom] = useState({ width: innerWidth, screenHeight: innerHeight });
  useLayoutEffect(() => {
    function measure() {
      const width = element.current?.offsetWidth || innerWidth;
      setRoom({ width, screenHeight: innerHeight });
    }
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [element]);
  return room;
}
