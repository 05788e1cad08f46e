import { Icon } from "../../art/Icon.jsx";
import { SUIT_SIGNS, suitName } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { nameOf, subject } from "../../presentation/players.js";
import { Signs } from "../../ui/Signs.jsx";
import "./MomentBanner.css";

/** @import { GameEvent, Setup, Snapshot } from "../../platform/engine/protocol.js" */
/** @import { Moment } from "../../presentation/moments.js" */

/**
 * A passing banner. The narration says the same to a screen reader.
 * @param {{ moment: Moment, table: Snapshot }} props
 */
export function MomentBanner({ moment: { event, lastCardSeat }, table: { setup } }) {
  return (
    <div class="moment" aria-hidden="true">
      {event && (
        <p data-moment={event.type}>
          <Headline event={event} setup={setup} />
        </p>
      )}
      {lastCardSeat !== null && (
        <p data-moment="last-card">{t("moment-last-card", subject(lastCardSeat, setup))}</p>
      )}
    </div>
  );
}

/** @param {{ event: GameEvent, setup: Setup }} props */
function Headline({ event, setup }) {
  if (event.type === "played" && event.named_suit) {
    const suit = event.named_suit;
    return <Signs text={`${SUIT_SIGNS[suit]} ${t("moment-named", { suit: suitName(suit) })}`} />;
  }
  if (event.type === "owes") {
    return <>{t("moment-owes", { name: nameOf(event.seat, setup), count: event.count })}</>;
  }
  const who = event.type === "skipped" ? subject(event.seat, setup) : undefined;
  const icon =
    event.type === "skipped" ? "skip" : event.type === "reversed" ? "reverse" : "refresh";
  return (
    <>
      <Icon name={icon} /> {t(`moment-${event.type}`, who)}
    </>
  );
}
