// The panels that the menus open.

import { LooksPanel } from "../looks/LooksPanel.jsx";
import { SettingsPanel } from "../settings/SettingsPanel.jsx";
import { CodePanel } from "../share/CodePanel.jsx";
import { DailyPanel } from "../share/DailyPanel.jsx";
import { SharePanel } from "../share/SharePanel.jsx";
import { StatsPanel } from "../stats/StatsPanel.jsx";
import { openDialog } from "./dialogs.jsx";

const PANELS = {
  code: CodePanel,
  daily: DailyPanel,
  looks: LooksPanel,
  settings: SettingsPanel,
  share: SharePanel,
  stats: StatsPanel,
};

/** @typedef {keyof typeof PANELS} PanelName */

/** @param {PanelName} name */
export function openPanel(name) {
  const Panel = PANELS[name];
  const size = name === "looks" ? "full" : "panel";
  openDialog({ title: `${name}-title`, size, content: () => <Panel /> });
}
