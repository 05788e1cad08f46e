// All that lies past the menu and the help. It is fetched once the first screen is up.

import "../art/courts.css";
import { addPanels } from "../core/panels.js";
import { setState } from "../core/state.js";
import { activate } from "../game/active.js";
import { ask } from "../game/engine.js";
import { onGameReplaced, saveGame, setGameAside, takeUp } from "../game/keeping.js";
import { createSession } from "../game/session.js";
import { clock } from "../platform/clock.js";
import { hasGameLink } from "../presentation/address.js";
import { wakeOnGesture } from "../presentation/feedback.js";
import { followInputKind } from "../presentation/focus.js";
import { listenForKeys } from "../presentation/keys.js";
import { followLinks } from "../presentation/links.js";
import { presenter } from "../presentation/presenter.js";
import { ignoreStrayTaps } from "../presentation/strayTaps.js";
import { PANELS } from "./panels.jsx";
import { keepUpToDate } from "./updates.js";

/** @import { Game } from "../storage/parts/games.js" */

export { TableScreen } from "../screens/table/TableScreen.jsx";
export { Notices } from "../ui/Notices.jsx";

/** @param {Game | undefined} latestGame */
export function begin(latestGame) {
  const store = { save: saveGame, setAside: setGameAside };
  const session = createSession({ engine: { ask }, store, presenter, clock });
  activate(session);
  addPanels(PANELS);
  ignoreStrayTaps();
  listenForKeys();
  followInputKind();
  wakeOnGesture();
  followLinks(latestGame ? session.resume(takeUp(latestGame)) : Promise.resolve());
  onGameReplaced(session.resume);
  if (latestGame && !hasGameLink()) setState({ screen: "table" });
  keepUpToDate();
}
