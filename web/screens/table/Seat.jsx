import { Avatar } from "../../art/Avatar.jsx";
import { lastTurnOf } from "../../game/events.js";
import { cardSign, SUIT_SIGNS } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { faceOf, nameOf } from "../../presentation/players.js";
import { Signs } from "../../ui/Signs.jsx";
import { Back } from "./Back.jsx";
import "./Seat.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Snapshot } from "../../platform/engine/protocol.js" */
/** @import { MoveEvent } from "../../game/events.js" */

/** @typedef {{ table: Snapshot, seat: number }} SeatProps */

const MOST_BACKS_SHOWN = 6;

/** @param {SeatProps & { place: string }} props */
export function Seat({ table, seat, place }) {
  const backs = Math.min(table.counts[seat], MOST_BACKS_SHOWN);
  const lastTurn = lastTurnOf(table.log, seat).map(describeBriefly).join(" · ");
  return (
    <SeatFrame table={table} seat={seat} class={`seat-far seat-${place}`}>
      <div class="seat-figure">
        <Face table={table} seat={seat} />
        <div class="seat-cards">
          {Array.from({ length: backs }, (_, step) => (
            <span key={step} class="seat-back" style={{ "--turn": step - (backs - 1) / 2 }}>
              <Back />
            </span>
          ))}
          <Count count={table.counts[seat]} />
        </div>
      </div>
      <Label table={table} seat={seat} />
      <p class="seat-move">
        {lastTurn && (
          <span key={lastTurn}>
            <span class="visually-hidden">{t("last-move")} </span>
            <Signs text={lastTurn} />
          </span>
        )}
      </p>
    </SeatFrame>
  );
}

/**
 * The seat of whoever holds the device. Its cards are the hand.
 * @param {SeatProps} props
 */
export function NearSeat({ table, seat }) {
  return (
    <SeatFrame table={table} seat={seat} class="seat-near">
      <Face table={table} seat={seat} />
      <Label table={table} seat={seat} />
    </SeatFrame>
  );
}

/** @param {SeatProps & { class: string, children: ComponentChildren }} props */
function SeatFrame({ table, seat, class: kind, children }) {
  const isOnTurn = table.turn === seat && !table.result;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is no form, and no landmark.
    <div
      class={`seat ${kind}`}
      role="group"
      aria-label={nameOf(seat, table.setup)}
      aria-current={isOnTurn ? "true" : undefined}
      data-seat={seat}
      data-count={table.counts[seat]}
    >
      {children}
    </div>
  );
}

/** @param {SeatProps} props */
function Face({ table, seat }) {
  return (
    <div class="seat-face">
      <Avatar {...faceOf(seat, table.setup)} />
      {table.dealer === seat && (
        <span class="seat-dealer" role="img" aria-label={t("dealer")} title={t("dealer")}>
          {t("dealer-mark")}
        </span>
      )}
    </div>
  );
}

/** @param {{ count: number }} props */
function Count({ count }) {
  return (
    <span class="seat-count" role="img" aria-label={t("cards", { count })}>
      {count}
    </span>
  );
}

/** @param {SeatProps} props */
function Label({ table, seat }) {
  const { setup, totals, counts } = table;
  const kind = setup.seats[seat];
  const about = kind === "person" ? t("cards", { count: counts[seat] }) : t(`level-${kind}`);
  const note = setup.rules.target === null ? about : t("points-short", { count: totals[seat] });
  return (
    <p class="seat-label">
      <bdi>{nameOf(seat, setup)}</bdi> <small>{note}</small>
    </p>
  );
}

/** @param {MoveEvent} move */
function describeBriefly(move) {
  if (move.type === "drew")
    return t(move.owed ? "brief-took" : "brief-drew", { count: move.count });
  if (move.type !== "played") return t(`brief-${move.type}`);
  const card = cardSign(move.card);
  return move.named_suit ? `${card} › ${SUIT_SIGNS[move.named_suit]}` : card;
}
