import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { t } from "../../i18n/messages.js";
import { describeAdvice } from "../../presentation/advice.js";
import { describeEvent } from "../../presentation/narration.js";
import { nameOf, peopleAt, subject } from "../../presentation/players.js";
import { Select } from "../../ui/controls.jsx";
import { Signs } from "../../ui/Signs.jsx";
import { ChanceChart, percent } from "./ChanceChart.jsx";
import { OpenTable } from "./OpenTable.jsx";
import { useAnalysis } from "./useAnalysis.js";
import "./Review.css";

/** @import { Frame, Setup } from "../../platform/engine/protocol.js" */

/** @typedef {ReturnType<typeof useAnalysis>} Analysis */

/** @param {{ save: string, setup: Setup, rounds: number }} props */
export function Review({ save, setup, rounds }) {
  const people = peopleAt(setup);
  const [{ round, seat, place }, setSpot] = useState({ round: rounds, seat: people[0], place: 0 });
  const analysis = useAnalysis({ save, round, seat });
  const { frames, assessments, moments } = analysis;
  const frame = frames.at(place);
  const advice = moments.find((moment) => moment.frame === place)?.advice;

  /** @param {number} wanted */
  function goTo(wanted) {
    setSpot({ round, seat, place: Math.max(0, Math.min(wanted, frames.length - 1)) });
  }
  useArrowKeys((step) => goTo(place + step));

  return (
    <div class="review">
      <div class="review-coach">
        {rounds > 1 && (
          <Select
            label={t("round")}
            value={round}
            options={Array.from({ length: rounds }, (_, n) => ({
              value: n + 1,
              label: `${n + 1}`,
            }))}
            onChange={(value) => setSpot({ round: value, seat, place: 0 })}
          />
        )}
        {people.length > 1 && (
          <Select
            label={t("review-for")}
            value={seat}
            options={people.map((value) => ({ value, label: nameOf(value, setup) }))}
            onChange={(value) => setSpot({ round, seat: value, place })}
          />
        )}
        <ChanceChart
          chances={assessments.map(({ chance }) => chance)}
          length={frames.length}
          marks={moments.map((moment) => moment.frame)}
          place={place}
          onChoose={goTo}
        />
        <Moments analysis={analysis} place={place} onChoose={goTo} />
      </div>
      {frame && <OpenTable frame={frame} setup={setup} better={advice?.move} />}
      <div class="review-steps">
        <div class="review-caption" role="status">
          {frame && (
            <p>
              <Signs text={describeFrame(frame, setup)} />
            </p>
          )}
          {advice && (
            <p class="review-advice">
              <b>{t("review-better", { gain: percent(advice.gain) })}</b>{" "}
              <Signs text={describeAdvice(advice, setup)} />
            </p>
          )}
        </div>
        <div class="review-buttons">
          <Step icon="first" label="review-first" onClick={() => goTo(0)} />
          <Step icon="back" label="review-back" onClick={() => goTo(place - 1)} />
          <span>{frame && `${place + 1} / ${frames.length}`}</span>
          <Step icon="forward" label="review-forward" onClick={() => goTo(place + 1)} />
          <Step icon="last" label="review-last" onClick={() => goTo(frames.length)} />
        </div>
      </div>
    </div>
  );
}

/** @param {{ analysis: Analysis, place: number, onChoose: (place: number) => void }} props */
function Moments({ analysis: { isDone, moments }, place, onChoose }) {
  const summary = isDone ? t("review-moments", { count: moments.length }) : t("review-thinking");
  return (
    <div class="review-moments" data-analysis={isDone ? "done" : "running"}>
      <p class="muted" role="status">
        {summary}
      </p>
      {moments.map(({ frame }) => (
        <button
          key={frame}
          type="button"
          class={frame === place ? "button primary" : "button"}
          data-moment={frame}
          onClick={() => onChoose(frame)}
        >
          {t("review-move", { number: frame + 1 })}
        </button>
      ))}
    </div>
  );
}

/** @param {{ icon: import("../../art/Icon.jsx").IconName, label: string, onClick: () => void }} props */
function Step({ icon, label, onClick }) {
  return (
    <button type="button" class="button" data-step={icon} aria-label={t(label)} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/**
 * @param {Frame} frame
 * @param {Setup} setup
 */
function describeFrame(frame, setup) {
  if (frame.move === null) return t("review-end");
  // Keeping a turn's last draw is no event: nobody else saw it.
  if (frame.events.length === 0) return t("event-kept", subject(frame.turn, setup));
  return frame.events.map((event) => describeEvent(event, frame, setup)).join(" ");
}

/** @param {(step: number) => void} onStep */
function useArrowKeys(onStep) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function listener(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isInField = event.target instanceof Element && event.target.closest("input, select");
      if (step && !isInField && !event.altKey && !event.metaKey && !event.ctrlKey) onStep(step);
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
