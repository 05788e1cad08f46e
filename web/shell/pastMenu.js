// All that lies past the menu and the help. It is fetched once the first screen is up.

import "../art/courts.css";
import { addPanels } from "../core/panels.js";
import { setState } from "../core/state.js";
import { activate } from "../game/active.js";
import { ask } from "../game/engine.js";
import { createSession } from "../game/session.js";
import { clock } from "../platform/clock.js";
import { hasGameLink } from "../presentation/address.js";
import { listenForKeys } from "../presentation/keys.js";
import { presenter } from "../presentation/presenter.js";
import { followLinks } from "../presentation/start.js";
import { ignoreStrayTaps } from "../presentation/strayTaps.js";
import { onGameReplaced, saveGame, setGameAside } from "../storage/games.js";
import { PANELS } from "./panels.jsx";
import { keepUpToDate } from "./updates.js";

/** @import { StoredGame } from "../storage/restore.js" */

export { TableScreen } from "../screens/table/TableScreen.jsx";
export { Notices } from "../ui/Notices.jsx";

/** @param {StoredGame | null} storedGame */
export function begin(storedGame) {
  const store = { save: saveGame, setAside: setGameAside };
  const session = createSession({ engine: { ask }, store, presenter, clock });
  activate(session);
  addPanels(PANELS);
  ignoreStrayTaps();
  listenForKeys();
  onGameReplaced(session.resume);
  followLinks(storedGame ? session.resume(storedGame) : Promise.resolve());
  if (storedGame && !hasGameLink()) setState({ screen: "table" });
  keepUpToDate();
}
