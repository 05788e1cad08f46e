import { state } from "../app/state.js";
import { Avatar } from "../art/Avatar.jsx";
import { Icon } from "../art/Icon.jsx";
import { chooseReveal } from "../game/choices.js";
import { faceOf } from "../game/players.js";
import { describeStage } from "../game/prompt.js";
import { t } from "../i18n/messages.js";
import { Progress } from "../ui/Progress.jsx";
import "./Handover.css";

/** @import { Table } from "../engine/protocol.js" */

/**
 * Shown between people. The page holds no hand at all until the button is pressed.
 * @param {{ table: Table }} props
 */
export function Handover({ table }) {
  return (
    <div class="table-cover handover-cover">
      <section class="table-panel handover">
        <div class="handover-face">
          <Avatar {...faceOf(table.turn, table.setup)} />
        </div>
        <h2 id="handover-title">{describeStage(table)}</h2>
        {state.progress < 1 && <Progress />}
        <button
          type="button"
          class="button primary"
          data-action="reveal"
          data-focus-first
          aria-describedby="handover-title"
          onClick={chooseReveal}
        >
          <Icon name="eye" />
          {t("show-my-cards")}
        </button>
      </section>
    </div>
  );
}
