import { t } from "../../i18n/messages.js";
import { PARTS } from "../../storage/backup/read.js";
import { dateName } from "../../widgets/wording.js";

/** @import { Part } from "../../storage/formats.js" */
/** @import { Backup } from "../../storage/backup/read.js" */

/**
 * What an import will replace, and with what.
 * @param {{ here: Backup, file: Backup }} props
 */
export function Changes({ here, file }) {
  return (
    <table class="backup-changes">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("backup-here")}</th>
          <th scope="col">{t("backup-in-file")}</th>
        </tr>
      </thead>
      <tbody>
        {PARTS.filter((part) => file[part]).map((part) => (
          <tr key={part} data-part={part}>
            <th scope="row">{t(`backup-part-${part}`)}</th>
            <td>{describe(part, here)}</td>
            <td>{describe(part, file)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * @param {Part} part
 * @param {Backup} backup
 */
function describe(part, { settings, pictures, game, statistics }) {
  if (part === "settings") return settings?.settings.names?.[0] || t("backup-no-name");
  if (part === "pictures") return Object.keys(pictures?.pictures ?? {}).length;
  if (part === "statistics") return t("backup-games", { games: statistics?.results.length ?? 0 });
  if (!game) return t("backup-no-game");
  return game.isCounted
    ? t("backup-finished")
    : t("backup-under-way", { date: dateName(game.dealtOn) });
}
