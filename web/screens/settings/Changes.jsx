import { listOf, t } from "../../i18n/messages.js";
import { imported } from "../../storage/backup/read.js";
import { formatOf, PARTS } from "../../storage/formats.js";
import { stored } from "../../storage/store.js";

/** @import { Backup } from "../../storage/backup/read.js" */
/** @import { Part, Parts } from "../../storage/formats.js" */

/**
 * What an import will change.
 * @param {{ backup: Backup }} props
 */
export function Changes({ backup }) {
  const parts = PARTS.filter((part) => part in backup.parts);
  const now = new Map(parts.flatMap((part) => rowsOf(part, stored)));
  const result = { ...stored, ...imported(stored, backup) };
  const rows = parts.flatMap((part) => rowsOf(part, result));
  const rewound = stored.games.filter((game) =>
    backup.parts.games?.some(({ id, save }) => id === game.id && save !== game.save),
  );
  return (
    <>
      <table class="backup-changes">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("backup-here")}</th>
            <th scope="col">{t("backup-after")}</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(([name, afterwards]) => afterwards || now.get(name))
            .map(([name, afterwards]) => (
              <tr key={name} data-part={name}>
                <th scope="row">{t(`backup-part-${name}`)}</th>
                <td>{now.get(name)}</td>
                <td>{afterwards}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <p class="muted">{t("backup-replace-kept")}</p>
      {rewound.length > 0 && <p>{t("backup-rewinds", { games: rewound.length })}</p>}
      {backup.lost.length > 0 && (
        <p class="problem">{t("backup-lost-settings", { names: listOf(backup.lost) })}</p>
      )}
    </>
  );
}

/**
 * @param {Part} part
 * @param {Parts} parts
 * @returns {[name: string, amount: string | number][]}
 */
function rowsOf(part, parts) {
  if (part === "settings") return [[part, parts.settings.names[0] || t("backup-no-name")]];
  if (part === "statistics") {
    const { results, days } = parts.statistics;
    return [
      [part, t("backup-games", { games: results.length })],
      ["days", days.length],
    ];
  }
  const count = formatOf(part).count?.(parts[part]);
  return count === undefined ? [] : [[part, count]];
}
