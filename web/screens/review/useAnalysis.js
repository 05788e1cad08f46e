// Fetches a round's frames, then the coach's view of each, one small request at a time.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask, Refusal } from "../../game/engine.js";

/** @import { Assessment, Frame, Grade } from "../../platform/engine/protocol.js" */

/** @typedef {{ save: string, round: number, seat: number }} Subject */
/** @typedef {{ frames: Frame[], assessments: Assessment[] }} Analysis */
/** @typedef {{ frame: number, grade: Grade }} Mark */

/** @type {Analysis} */
const NOTHING_YET = { frames: [], assessments: [] };

/** @param {Subject} subject */
export function useAnalysis({ save, round, seat }) {
  const subject = useMemo(() => ({ save, round, seat }), [save, round, seat]);
  const [latest, setLatest] = useState({ subject, analysis: NOTHING_YET });
  useLayoutEffect(() => {
    const job = new AbortController();
    analyse(subject, job.signal, (analysis) => setLatest({ subject, analysis }));
    return () => job.abort();
  }, [subject]);

  const { frames, assessments } = latest.subject === subject ? latest.analysis : NOTHING_YET;
  const isDone = frames.length > 0 && assessments.length === frames.length;
  return { frames, assessments, isDone, marks: marksAmong(assessments) };
}

/**
 * @param {Subject} subject
 * @param {AbortSignal} signal
 * @param {(analysis: Analysis) => void} report
 */
async function analyse(subject, signal, report) {
  const { frames } = await ask("review", subject);
  /** @type {Assessment[]} */
  let assessments = [];
  while (!signal.aborted) {
    report({ frames, assessments });
    if (assessments.length === frames.length) return;
    try {
      assessments = [...assessments, await ask("assess", { frame: assessments.length })];
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "no-review")) throw error;
      // The engine was restarted.
      if (!signal.aborted) await ask("review", subject);
    }
  }
}

/**
 * @param {Assessment[]} assessments
 * @returns {Mark[]}
 */
function marksAmong(assessments) {
  return assessments.flatMap(({ advice, grade }, frame) =>
    advice && grade ? { frame, grade } : [],
  );
}
