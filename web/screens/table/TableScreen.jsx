import { useLayoutEffect } from "preact/hooks";
import { pageState, state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { focusChoice, keepFocus } from "../../presentation/focus.js";
import { nearSeat } from "../../presentation/players.js";
import { Moves, Tools } from "./Actions.jsx";
import { Back } from "./Back.jsx";
import { Hand } from "./Hand.jsx";
import { Handover } from "./Handover.jsx";
import { MomentBanner } from "./MomentBanner.jsx";
import { Piles } from "./Piles.jsx";
import { Prompt } from "./Prompt.jsx";
import { ResultPanel } from "./ResultPanel.jsx";
import { NearSeat, Seat } from "./Seat.jsx";
import { SuitPicker } from "./SuitPicker.jsx";
import { TopBar } from "./TopBar.jsx";
import "./TableScreen.css";

/** @import { Snapshot } from "../../platform/engine/protocol.js" */

/**
 * Where the other seats lie, clockwise from the near one, by the number of players.
 * @type {Record<number, string[]>}
 */
const PLACES = { 2: ["top"], 3: ["left", "right"], 4: ["left", "top", "right"] };

/** @param {{ table: Snapshot }} props */
export function TableScreen({ table }) {
  const { players } = table.setup.rules;
  const near = nearSeat(table);
  const result = state.isSettled ? table.result : null;
  const isCovered = result !== null || table.stage === "handover";
  const isChoosing = pageState() === "your-turn";

  useLayoutEffect(keepFocus);
  useLayoutEffect(() => {
    if (isChoosing) focusChoice();
  }, [isChoosing]);

  return (
    <main class="screen table" data-players={players}>
      <div class="table-rim" />
      <TopBar table={table} hasResult={result !== null} />
      <div class="table-play" inert={isCovered}>
        <div class="felt">
          <div class="felt-layout">
            {PLACES[players].map((place, step) => (
              <Seat key={place} table={table} seat={(near + step + 1) % players} place={place} />
            ))}
            <Piles table={table} />
          </div>
          {state.moment && <MomentBanner key={state.moment} moment={state.moment} table={table} />}
          {state.wildToName && table.own && <SuitPicker own={table.own} />}
        </div>
        <Prompt table={table} />
        <Hand table={table} count={table.counts[near]} />
        <Tools table={table} />
        <NearSeat table={table} seat={near} />
        <Moves table={table} />
      </div>
      {table.stage === "handover" && <Handover table={table} />}
      {result && <ResultPanel table={table} result={result} />}
      <div class="flights">
        <span class="flying-card">
          <Back />
        </span>
      </div>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("narration")}>
        {state.narration
          .filter(({ language }) => language === state.language)
          .map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
      </div>
    </main>
  );
}
