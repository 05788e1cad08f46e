import { Avatar } from "../../art/Avatar.jsx";
import { state } from "../../core/state.js";
import { isMove, joinDraws } from "../../game/events.js";
import { t } from "../../i18n/messages.js";
import { describeEvent } from "../../presentation/narration.js";
import { faceOf } from "../../presentation/players.js";
import { openDialog } from "../../ui/dialogs.jsx";
import { Signs } from "../../ui/Signs.jsx";
import "./Log.css";

export function openLog() {
  openDialog({ title: "log-title", content: () => <Log /> });
}

/** The round so far, with the latest move first. */
function Log() {
  const { table } = state;
  if (!table) return null;
  const lines = joinDraws(table.log).map((event, place) => (
    <li key={place}>
      <span class="log-face">
        {isMove(event) && <Avatar {...faceOf(event.seat, table.setup)} />}
      </span>
      <span class={isMove(event) ? undefined : "muted"}>
        <Signs text={describeEvent(event, table, table.setup)} />
      </span>
    </li>
  ));
  return (
    <div class="stack">
      <p class="caption">{t("log-order")}</p>
      <ol class="log" reversed>
        {lines.reverse()}
      </ol>
    </div>
  );
}
