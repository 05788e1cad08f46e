import { CardFace } from "../art/CardFace.jsx";
import { spoken } from "../i18n/cards.js";
import { kindLine, kindMarks, kindsOf, picturesOf } from "./cardKinds.js";
import "./SpecialCards.css";

/** @import { Description } from "../platform/engine/protocol.js" */
/** @import { Kind } from "./cardKinds.js" */

/**
 * A rule set's special cards in a row.
 * @param {{ description: Description, hasCaptions?: boolean }} props
 */
export function SpecialCards({ description, hasCaptions = false }) {
  return (
    <span class="special-cards">
      {kindsOf(description).map((kind, place) => (
        <span key={place} class="special-kind">
          <KindPicture kind={kind} place={place} />
          {hasCaptions && <span aria-hidden="true">{kindMarks(kind)}</span>}
        </span>
      ))}
    </span>
  );
}

/** @param {{ kind: Kind, place: number }} props */
export function KindPicture({ kind, place }) {
  return (
    <span class="kind-picture" role="img" aria-label={spoken(kindLine(kind))}>
      {picturesOf(kind, place).map((card) => (
        <CardFace key={card} card={card} mark={kind} />
      ))}
    </span>
  );
}
