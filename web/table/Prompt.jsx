import { state } from "../app/state.js";
import { describeAdvice } from "../game/advice.js";
import { describeRefusal, describeStage } from "../game/prompt.js";
import { Progress } from "../ui/Progress.jsx";
import { Signs } from "../ui/Signs.jsx";
import "./Prompt.css";

/** @import { Table } from "../engine/protocol.js" */

/**
 * The standing line above the hand.
 * @param {{ table: Table }} props
 */
export function Prompt({ table }) {
  const { tone, text } = promptFor(table);
  return (
    <div class="prompt">
      {state.progress < 1 ? (
        <Progress />
      ) : (
        <p id="prompt" data-tone={tone}>
          <Signs text={text} />
        </p>
      )}
    </div>
  );
}

/** @param {Table} table */
function promptFor(table) {
  const { refusal, hint } = state;
  if (refusal) return { tone: "refusal", text: describeRefusal(refusal, table) };
  if (hint) return { tone: "hint", text: describeAdvice(hint, table.setup) };
  return { tone: table.stage === "your-turn" ? "ask" : "wait", text: describeStage(table) };
}
