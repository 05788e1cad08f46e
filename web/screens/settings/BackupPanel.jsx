import { useRef, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { notify } from "../../core/notices.js";
import { say, t } from "../../i18n/messages.js";
import { BadFile, MAX_MEGABYTES } from "../../storage/backup/jsonFile.js";
import { closeDialog, openDialog } from "../../ui/dialogs.jsx";
import { checkBackup, exportBackup, gather, importBackup } from "./backup.js";
import { Changes } from "./Changes.jsx";
import { SetAside } from "./SetAside.jsx";
import "./BackupPanel.css";

/** @import { Message } from "../../i18n/messages.js" */
/** @import { Backup } from "../../storage/backup/read.js" */

export function BackupPanel() {
  return (
    <div class="stack">
      <section class="backup-step">
        <p>{t("backup-export-about")}</p>
        <button type="button" class="button primary" data-action="export" onClick={exportBackup}>
          <Icon name="download" />
          {t("backup-export")}
        </button>
      </section>
      <Import />
      <SetAside />
    </div>
  );
}

function Import() {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isChecking, setChecking] = useState(false);
  const [problem, setProblem] = useState(/** @type {Message | null} */ (null));

  /** @param {HTMLInputElement} input */
  async function check(input) {
    const file = input.files?.[0];
    if (!file) return;
    setProblem(null);
    setChecking(true);
    try {
      const [backup, here] = await Promise.all([checkBackup(file), gather()]);
      if (input.isConnected) offer(backup, here);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      setProblem(error.reason);
    } finally {
      setChecking(false);
      // So that the same file, once mended, can be chosen again.
      input.value = "";
    }
  }

  /** @type {(backup: Backup, here: Backup) => void} */
  function offer(backup, here) {
    function replace() {
      closeDialog();
      importBackup(backup).then(
        () => notify({ message: { key: "backup-imported" } }),
        () => setProblem({ key: "backup-no-room" }),
      );
    }
    openDialog({
      title: "backup-replace-title",
      content: () => <Offer here={here} file={backup} onAccept={replace} />,
    });
  }

  return (
    <section class="backup-step">
      <p>{t("backup-import-about", { megabytes: MAX_MEGABYTES })}</p>
      <button
        type="button"
        class="button"
        data-action="import"
        aria-disabled={isChecking}
        onClick={() => isChecking || picker.current?.click()}
      >
        <Icon name="upload" />
        {t(isChecking ? "backup-checking" : "backup-import")}
      </button>
      {/* No `accept`: mail programs rename attachments, and phones would then grey them out. */}
      <input ref={picker} type="file" hidden onChange={(event) => check(event.currentTarget)} />
      {problem && (
        <p class="problem" role="alert">
          {say(problem)} {t("backup-unchanged")}
        </p>
      )}
    </section>
  );
}

/** @param {{ here: Backup, file: Backup, onAccept: () => void }} props */
function Offer({ here, file, onAccept }) {
  return (
    <div class="stack">
      <p>{t("backup-replace-about")}</p>
      <Changes here={here} file={file} />
      <div class="button-row">
        <button type="button" class="button" data-action="cancel" onClick={() => closeDialog()}>
          {t("cancel")}
        </button>
        <button type="button" class="button primary" data-action="confirm" onClick={onAccept}>
          {t("backup-replace")}
        </button>
      </div>
    </div>
  );
}
