import ruleBook from "crazy8:rule-book";
import { CardFace } from "../../art/CardFace.jsx";
import { cardName, rankSign } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { markOf } from "../../presentation/marks.js";

/** @import { Card, Effect, Rules } from "../../platform/engine/protocol.js" */

/**
 * How to play, with only the sentences that these rules need.
 * @param {{ rules: Rules }} props
 */
export function RulesInForce({ rules }) {
  const dealt = rules.hand_size ?? ruleBook.cardsDealt[rules.players];
  const { points } = ruleBook;
  return (
    <>
      <p class="help-goal">{t("help-goal", { count: dealt })}</p>

      <h3>{t("help-turn-title")}</h3>
      <p>{t("help-turn")}</p>
      <Example rules={rules} />
      <p>
        {t(rules.must_play ? "help-must-play" : "help-may-draw")}{" "}
        {rules.draw_limit === null
          ? t("help-draw-until-fit")
          : t("help-draw-limit", { count: rules.draw_limit })}{" "}
        {t(rules.must_play ? "help-drawn-must" : "help-drawn-may")}
      </p>
      <p>
        {rules.reshuffle && `${t("help-reshuffle", { count: ruleBook.maxReshuffles })} `}
        {t("help-nothing-to-draw")}
      </p>

      <h3>{t("help-special-title")}</h3>
      <Special card="8D" text={t("help-eight")} />
      {rules.twos !== "plain" && <Special card="2S" effect="draw-two" text={twosText(rules)} />}
      {rules.reverse && (
        <Special
          card={`${rules.reverse}H`}
          effect="reverse"
          text={t("help-reverse", { rank: rankSign(rules.reverse), players: rules.players })}
        />
      )}
      {rules.skip && (
        <Special
          card={`${rules.skip}C`}
          effect="skip"
          text={t("help-skip", { rank: rankSign(rules.skip), players: rules.players })}
        />
      )}

      <h3>{t("help-score-title")}</h3>
      <p>{t("help-count", { eight: points[8], court: points.K, ace: points.A })}</p>
      <p>
        {rules.target === null
          ? t("help-one-round")
          : t(`help-match-${rules.scoring}`, { target: rules.target })}
      </p>
    </>
  );
}

/** @param {Rules} rules */
function twosText({ twos, after_penalty: after }) {
  const sentences = [`help-twos-${twos}`, `help-after-${after}`];
  if (twos === "stack" && after === "drawn-two") sentences.push("help-chain");
  return sentences.map((key) => t(key)).join(" ");
}

/** @param {{ rules: Rules }} props */
function Example({ rules }) {
  // Ranks with no job in this game, so that the example shows only what fits.
  const isPlain = (/** @type {string} */ rank) => rank !== rules.reverse && rank !== rules.skip;
  const [top, other] = ["7", "K", "5", "J"].filter(isPlain);
  const captions = {
    [`${top}H`]: "top",
    [`${other}H`]: "suit",
    [`${top}C`]: "rank",
    "8S": "eight",
  };
  return (
    <div class="help-example">
      {Object.entries(captions).map(([card, caption]) => (
        <figure key={card}>
          <Picture card={card} />
          <figcaption>{t(`help-example-${caption}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

/** @param {{ card: Card, effect?: Effect, text: string }} props */
function Special({ card, effect, text }) {
  return (
    <div class="help-special">
      <Picture card={card} effect={effect} />
      <p>{text}</p>
    </div>
  );
}

/** @param {{ card: Card, effect?: Effect }} props */
function Picture({ card, effect }) {
  return (
    <span class="help-card" role="img" aria-label={cardName(card)}>
      <CardFace card={card} mark={markOf(card, { [card[0]]: effect })} />
    </span>
  );
}
