import { Avatar } from "../../art/Avatar.jsx";
import { Icon } from "../../art/Icon.jsx";
import { openPanel } from "../../core/panels.js";
import { setState, state } from "../../core/state.js";
import { session } from "../../game/active.js";
import { cardSign } from "../../i18n/cards.js";
import { t } from "../../i18n/messages.js";
import { chooseNextRound } from "../../presentation/choices.js";
import { isMotionWanted } from "../../presentation/pace.js";
import { faceOf, nameOf } from "../../presentation/players.js";
import { describeResult } from "../../presentation/prompt.js";
import { dealAgain } from "../../presentation/start.js";
import { Progress } from "../../ui/Progress.jsx";
import { Signs } from "../../ui/Signs.jsx";
import { CardRow } from "../../widgets/CardRow.jsx";
import { DailyResult } from "../../widgets/DailyResult.jsx";
import { Confetti } from "./Confetti.jsx";
import { ScoreSheet } from "./ScoreSheet.jsx";
import "./ResultPanel.css";

/** @import { Result, Snapshot } from "../../platform/engine/protocol.js" */

/** @typedef {{ table: Snapshot, result: Result }} ResultProps */

/**
 * The end of a round: every leftover hand, its points and the totals.
 * @param {ResultProps} props
 */
export function ResultPanel({ table, result }) {
  const { setup } = table;
  const isFinal = table.stage === "match-over";
  const winners = isFinal ? result.matchWinners : result.roundWinners;
  const hasPersonWon = winners.some((seat) => setup.seats[seat] === "person");
  return (
    <div class="table-cover">
      <section class="table-panel result" aria-labelledby="result-title">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <div class="result-body" tabIndex={0}>
          <div class="result-head">
            {hasPersonWon && <Icon name="trophy" />}
            <h2 id="result-title">{describeResult(table, result)}</h2>
            <p class="muted">{standing(table, result)}</p>
          </div>
          <Hands table={table} result={result} winners={winners} />
          {setup.rules.target !== null && (isFinal || result.sheet.length > 1) && (
            <ScoreSheet table={table} sheet={result.sheet} />
          )}
          {isFinal && <DailyResult />}
        </div>
        <div class="result-foot button-row">
          {state.progress < 1 ? <Progress /> : <Choices isFinal={isFinal} />}
        </div>
      </section>
      {hasPersonWon && isMotionWanted() && <Confetti pieces={isFinal ? 48 : 16} />}
    </div>
  );
}

/**
 * @param {Snapshot} table
 * @param {Result} result
 */
function standing({ setup: { rules }, round, stage }, { blocked }) {
  const sentences = blocked ? [t("result-blocked")] : [];
  if (rules.target !== null) {
    const key = stage === "match-over" ? "result-final" : "result-standing";
    sentences.push(t(key, { round, target: rules.target, scoring: rules.scoring }));
  }
  return sentences.join(" ");
}

/** @param {ResultProps & { winners: number[] }} props */
function Hands({ table: { setup, totals, effects, pile }, result, winners }) {
  // In one round scored as penalties, a hand's points are its total.
  const hasOwnPoints = setup.rules.target !== null || setup.rules.scoring === "collect";
  const isWinner = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const rows = [...result.hands.entries()].sort(([a], [b]) => isWinner(b) - isWinner(a));
  return (
    <table class="result-hands">
      <thead>
        <tr>
          <th scope="col">{t("result-left")}</th>
          {hasOwnPoints && <th scope="col">{t("result-points")}</th>}
          <th scope="col">{t(hasOwnPoints ? "result-total" : "result-points")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([seat, hand]) => (
          <tr key={seat} class={winners.includes(seat) ? "result-winner" : undefined}>
            <th scope="row">
              <div class="result-seat">
                <Avatar {...faceOf(seat, setup)} />
                <bdi>{nameOf(seat, setup)}</bdi>
                {hand.length > 0 ? (
                  <CardRow cards={hand} effects={effects} />
                ) : (
                  <span class="muted">
                    <Signs text={t("result-out", { card: cardSign(pile[pile.length - 1]) })} />
                  </span>
                )}
              </div>
            </th>
            {hasOwnPoints && <td>{result.points[seat]}</td>}
            <td data-total-of={seat}>{totals[seat]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{ isFinal: boolean }} props */
function Choices({ isFinal }) {
  const review = () => openPanel("review", session().currentSave());
  return (
    <>
      <button type="button" class="button" data-action="review" onClick={review}>
        {t("review")}
      </button>
      {isFinal && (
        <button type="button" class="button" onClick={() => setState({ screen: "menu" })}>
          {t("change-game")}
        </button>
      )}
      <button
        type="button"
        class="button primary"
        data-action={isFinal ? "new" : "next"}
        data-focus-first
        onClick={isFinal ? dealAgain : chooseNextRound}
      >
        {t(isFinal ? "play-again" : "next-round")}
      </button>
    </>
  );
}
