import { t } from "../../i18n/messages.js";
import { nameOf } from "../../presentation/players.js";
import "./ScoreSheet.css";

/** @import { Snapshot } from "../../platform/engine/protocol.js" */

/** @param {{ table: Snapshot, sheet: number[][] }} props */
export function ScoreSheet({ table: { setup, totals }, sheet }) {
  return (
    <table class="score-sheet">
      <caption class="caption">{t("score-sheet")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("round")}</th>
          {totals.map((_, seat) => (
            <th key={seat} scope="col">
              {nameOf(seat, setup)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.map((scores, round) => (
          <Row key={round} label={String(round + 1)} numbers={scores} />
        ))}
      </tbody>
      <tfoot>
        <Row label={t("result-total")} numbers={totals} />
      </tfoot>
    </table>
  );
}

/** @param {{ label: string, numbers: number[] }} props */
function Row({ label, numbers }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {numbers.map((number, seat) => (
        <td key={seat}>{number}</td>
      ))}
    </tr>
  );
}
