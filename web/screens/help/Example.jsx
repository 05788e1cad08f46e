import { CardFace } from "../../art/CardFace.jsx";
import { cardName } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { kindsOf, picturesOf } from "../../widgets/cardKinds.js";

/** @import { Description } from "../../platform/engine/protocol.js" */

/**
 * A top card, and a card for each way to fit it.
 * @param {{ description: Description }} props
 */
export function Example({ description }) {
  const { specials, ranks, countdownRanks } = description;
  // The plainest ranks of this game, so that the example shows only what fits.
  const oddness = (/** @type {string} */ rank) =>
    Number(`${rank}H` in specials || `${rank}C` in specials || rank === countdownRanks[0]);
  const [top, other] = [...ranks.slice(3), ...ranks.slice(0, 3)].sort(
    (one, another) => oddness(one) - oddness(another),
  );
  const figures = Object.entries({ top: `${top}H`, suit: `${other}H`, rank: `${top}C` }).map(
    ([caption, card]) => ({ caption, card, mark: specials[card] }),
  );
  const wild = kindsOf(description).find((kind) => kind.wild);
  if (wild) figures.push({ caption: "wild", card: picturesOf(wild, 2)[0], mark: wild });

  return (
    <div class="help-example">
      {figures.map(({ caption, card, mark }) => (
        <figure key={caption}>
          <span class="help-card" role="img" aria-label={cardName(card)}>
            <CardFace card={card} mark={mark} />
          </span>
          <figcaption>{t(`help-example-${caption}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}
