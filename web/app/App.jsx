import { Backdrop } from "../art/Backdrop.jsx";
import { Loading } from "../menu/Loading.jsx";
import { Menu } from "../menu/Menu.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { closeDialog } from "./dialogs.jsx";
import { pageState, state } from "./state.js";

export function App() {
  const { screen, later, table, dialogs, settings, pictures } = state;
  return (
    <>
      <Backdrop design={settings.background} picture={pictures.background} />
      {screen === "menu" && <Menu />}
      {(screen === "loading" || (screen === "table" && !table)) && <Loading />}
      {screen === "table" && later && table && <later.TableScreen table={table} />}
      {/* A modal dialog makes all else inert, so the notices go inside the topmost. */}
      {later && dialogs.length === 0 && <later.Notices />}
      {dialogs.map((dialog) => (
        <Dialog key={dialog} dialog={dialog} onClose={() => closeDialog(dialog)}>
          {later && dialog === dialogs.at(-1) && <later.Notices />}
        </Dialog>
      ))}
    </>
  );
}

/** Writes the state onto `<body>`, which lies outside what Preact draws. */
export function reflectState() {
  const { dataset } = document.body;
  if (dataset.state !== "failed" && dataset.state !== pageState()) dataset.state = pageState();
  dataset.deck = state.settings.fourColour ? "four" : "two";
  dataset.speed = state.settings.speed;
}
