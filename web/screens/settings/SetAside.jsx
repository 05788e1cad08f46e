import { del, promisifyRequest } from "idb-keyval";
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { state } from "../../core/state.js";
import { localDate } from "../../game/daily.js";
import { t } from "../../i18n/messages.js";
import { ASIDE_PREFIX } from "../../storage/aside.js";
import { downloadAside } from "../../storage/backup/download.js";
import { warnOfNoSaving, withStore } from "../../storage/database.js";
import { confirm } from "../../ui/dialogs.jsx";
import { useLoaded } from "../../ui/useLoaded.js";
import { dateName } from "../../widgets/wording.js";

/** @import { Aside } from "../../storage/aside.js" */

/** What could not be read, to download or to delete. */
export function SetAside() {
  const [deletions, setDeletions] = useState(0);
  const asides = useLoaded(readAsides, [deletions, state.notices]);

  /** @param {Aside} aside */
  async function remove({ key }) {
    const text = { key: "aside-delete-question" };
    if (!(await confirm({ title: "aside-delete", text, yes: "aside-delete" }))) return;
    await del(key, withStore).catch(warnOfNoSaving);
    setDeletions(deletions + 1);
  }

  if (!asides?.length) return null;
  return (
    <section class="backup-step">
      <h3>{t("aside-title")}</h3>
      <p class="muted">{t("aside-about")}</p>
      <ul class="asides">
        {asides.map((aside) => (
          <li key={aside.key}>
            <p>
              {t(`backup-part-${aside.part}`)}
              <span class="muted">
                {t("aside-cause", { cause: aside.cause })} ·{" "}
                {dateName(localDate(new Date(aside.time)))}
              </span>
            </p>
            <button
              type="button"
              class="button"
              data-action="download-aside"
              aria-label={t("aside-download")}
              onClick={() => downloadAside(aside)}
            >
              <Icon name="download" />
            </button>
            <button
              type="button"
              class="button"
              data-action="delete-aside"
              aria-label={t("aside-delete")}
              onClick={() => remove(aside)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @returns {Promise<Aside[]>} */
async function readAsides() {
  try {
    const keys = IDBKeyRange.bound(ASIDE_PREFIX, `${ASIDE_PREFIX}\uffff`);
    return await withStore("readonly", (store) => promisifyRequest(store.getAll(keys)));
  } catch {
    // Storage that is refused holds nothing, and a notice has said so.
    return [];
  }
}
