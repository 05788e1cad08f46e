// All that lies past the menu and the help. It is fetched once the first screen is up.

import "../art/courts.css";
import { guardUncoveredTable } from "../game/doubleTap.js";
import { listenForKeys } from "../game/keys.js";
import { resume } from "../game/session.js";
import { followLinks } from "../game/start.js";
import { onGameReplaced } from "../storage/games.js";
import { hasGameLink } from "./address.js";
import { setState } from "./state.js";
import { keepUpToDate } from "./updates.js";

/** @import { StoredGame } from "../storage/restore.js" */

export { startGame } from "../game/start.js";
export { TableScreen } from "../table/TableScreen.jsx";
export { Notices } from "../ui/Notices.jsx";
export { openPanel } from "./panels.jsx";

/** @param {StoredGame | null} storedGame */
export function begin(storedGame) {
  listenForKeys();
  guardUncoveredTable();
  onGameReplaced(resume);
  followLinks(storedGame ? resume(storedGame) : Promise.resolve());
  if (storedGame && !hasGameLink()) setState({ screen: "table" });
  keepUpToDate();
}
