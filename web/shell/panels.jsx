// The panels that screens open by name.

import { LooksPanel } from "../screens/looks/LooksPanel.jsx";
import { PlayersPanel } from "../screens/menu/PlayersPanel.jsx";
import { openReview } from "../screens/review/open.jsx";
import { SettingsPanel } from "../screens/settings/SettingsPanel.jsx";
import { CodePanel } from "../screens/share/CodePanel.jsx";
import { DailyPanel } from "../screens/share/DailyPanel.jsx";
import { SharePanel } from "../screens/share/SharePanel.jsx";
import { StatsPanel } from "../screens/stats/StatsPanel.jsx";
import { Log } from "../screens/table/Log.jsx";
import { ScoresPanel } from "../screens/table/ScoresPanel.jsx";
import { openDialog } from "../ui/dialogs.jsx";

export const PANELS = {
  code: dialogOf("code-title", CodePanel),
  daily: dialogOf("daily-title", DailyPanel),
  log: dialogOf("log-title", Log),
  looks: dialogOf("looks-title", LooksPanel, "full"),
  players: dialogOf("players-title", PlayersPanel),
  review: openReview,
  scores: dialogOf("score-sheet", ScoresPanel),
  settings: dialogOf("settings-title", SettingsPanel),
  share: dialogOf("share-title", SharePanel),
  stats: dialogOf("stats-title", StatsPanel),
};

/**
 * @param {string} title
 * @param {import("preact").FunctionComponent} Panel
 * @param {"panel" | "full"} [size]
 */
function dialogOf(title, Panel, size = "panel") {
  return () => openDialog({ title, size, content: () => <Panel /> });
}
