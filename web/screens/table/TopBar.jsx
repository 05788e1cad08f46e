import { Icon } from "../../art/Icon.jsx";
import { openPanel } from "../../core/panels.js";
import { setState } from "../../core/state.js";
import { session } from "../../game/active.js";
import { t } from "../../i18n/messages.js";
import { dealAgain } from "../../presentation/start.js";
import { closeDialog, openDialog } from "../../ui/dialogs.jsx";
import { MenuLinks } from "../../widgets/MenuLinks.jsx";
import { openLog } from "./Log.jsx";
import "./TopBar.css";

/** @import { IconName } from "../../art/Icon.jsx" */
/** @import { Snapshot } from "../../platform/engine/protocol.js" */

/** @param {{ table: Snapshot, hasResult: boolean }} props */
export function TopBar({ table, hasResult }) {
  const { preset, rules } = table.setup;
  // A finished match offers the new game itself.
  const offersNewGame = !(hasResult && table.stage === "match-over");
  return (
    <div class="top-bar" data-has-result={hasResult ? "" : undefined}>
      <BarButton action="menu" icon="menu" label={t("menu")} onClick={openGameMenu} />
      <BarButton
        action="help"
        icon="help"
        label={t("help-title")}
        onClick={() => openPanel("help")}
      />
      <h1>
        <span>{t(`preset-${preset}`)}</span>{" "}
        {rules.target !== null && (
          <small>{t("round-of-match", { round: table.round, target: rules.target })}</small>
        )}
      </h1>
      <BarButton action="log" icon="log" label={t("log-title")} onClick={openLog} />
      {offersNewGame && (
        <BarButton action="new" icon="refresh" label={t("new-game")} onClick={dealAgain} />
      )}
    </div>
  );
}

/** @param {{ action: string, icon: IconName, label: string, onClick: () => void }} props */
function BarButton({ action, icon, label, onClick }) {
  return (
    <button
      type="button"
      class="button quiet"
      data-action={action}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

function openGameMenu() {
  openDialog({ title: "menu", content: () => <GameMenu /> });
}

function goHome() {
  closeDialog();
  setState({ screen: "menu" });
  session().hideHand();
}

function GameMenu() {
  return (
    <div class="stack">
      <MenuLinks links={["settings", "looks", "help", "stats", "daily", "share"]} />
      <button type="button" class="button" data-action="home" onClick={goHome}>
        <Icon name="home" />
        {t("change-game")}
      </button>
    </div>
  );
}
