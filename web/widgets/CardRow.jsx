import { CardFace } from "../art/CardFace.jsx";
import { cardName } from "../i18n/cards.js";
import { markOf } from "../presentation/marks.js";
import "./CardRow.css";

/** @import { Card, Position } from "../platform/engine/protocol.js" */

/**
 * A hand laid face up in small, overlapping cards.
 * @param {{ cards: Card[], effects: Position["effects"], raised?: Card | null, marked?: Card | null }} props
 */
export function CardRow({ cards, effects, raised, marked }) {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <span
          key={card}
          role="img"
          aria-label={cardName(card)}
          data-card={card}
          data-raised={card === raised ? "" : undefined}
          data-marked={card === marked ? "" : undefined}
        >
          <CardFace card={card} mark={markOf(card, effects)} />
        </span>
      ))}
    </span>
  );
}
