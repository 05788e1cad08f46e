// All that lies past the menu and the help. It is fetched once the first screen is up.

import "../art/courts.css";
import { addPanels } from "../core/panels.js";
import { setState } from "../core/state.js";
import { activate } from "../game/active.js";
import { ask } from "../game/engine.js";
import { createSession } from "../game/session.js";
import { onGameReplaced, saveGame, setGameAside, takeUp } from "../game/storedGames.js";
import { clock } from "../platform/clock.js";
import { hasGameLink } from "../presentation/address.js";
import { wakeOnGesture } from "../presentation/feedback.js";
import { followInputKind } from "../presentation/focus.js";
import { listenForKeys } from "../presentation/keys.js";
import { followLinks } from "../presentation/links.js";
import { presenter } from "../presentation/presenter.js";
import { ignoreStrayTaps } from "../presentation/strayTaps.js";
import { beGuest, standReadyToHost } from "./devices.jsx";
import { PANELS } from "./panels.jsx";
import { keepUpToDate } from "./updates.js";

/** @import { Game } from "../storage/parts/games.js" */

export { Notices } from "../ui/Notices.jsx";
export { Lobby } from "./devices.jsx";
export { Play } from "./Play.jsx";

/** @param {Game | undefined} latestGame */
export function begin(latestGame) {
  equipTable();
  const store = { save: saveGame, setAside: setGameAside };
  const session = createSession({ engine: { ask }, store, presenter, clock });
  activate(session);
  standReadyToHost(session);
  followLinks(latestGame ? session.resume(takeUp(latestGame)) : Promise.resolve());
  onGameReplaced(session.resume);
  if (latestGame && !hasGameLink()) setState({ screen: "table" });
  keepUpToDate();
}

/** A guest's page has no Python, keeps no offline copy, and leaves its stored games alone. */
export function beginAsGuest() {
  equipTable();
  return beGuest();
}

function equipTable() {
  addPanels(PANELS);
  ignoreStrayTaps();
  listenForKeys();
  followInputKind();
  wakeOnGesture();
}
