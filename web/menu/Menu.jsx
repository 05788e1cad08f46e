import { useLayoutEffect, useRef } from "preact/hooks";
import { isGameUnderWay, setState, state, withLater } from "../app/state.js";
import { Icon } from "../art/Icon.jsx";
import { t } from "../i18n/messages.js";
import { Hero } from "./Hero.jsx";
import { MenuFooter } from "./MenuFooter.jsx";
import { MenuLinks } from "./MenuLinks.jsx";
import { SetupFields } from "./SetupFields.jsx";
import "./Menu.css";

/** @param {SubmitEvent} event */
function play(event) {
  event.preventDefault();
  withLater((later) => later.startGame(state.settings.setup));
}

export function Menu() {
  const mainButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const canContinue = isGameUnderWay();

  // Coming from the table, the focus has nowhere else to go.
  useLayoutEffect(() => {
    if (state.table) mainButton.current?.focus({ preventScroll: true });
  }, []);

  return (
    <main class="screen menu">
      <div class="menu-layout">
        <Hero />
        <form class="menu-form" aria-label={t("new-game")} onSubmit={play}>
          <SetupFields />
          <div class="menu-go button-row">
            <button
              type="submit"
              ref={canContinue ? undefined : mainButton}
              class={canContinue ? "button" : "button primary"}
              data-action="start"
            >
              {!canContinue && <Icon name="play" />}
              {t(canContinue ? "new-game" : "play")}
            </button>
            {canContinue && (
              <button
                type="button"
                ref={mainButton}
                class="button primary"
                data-action="continue"
                onClick={() => setState({ screen: "table" })}
              >
                {t("continue")}
              </button>
            )}
          </div>
        </form>
        <MenuLinks links={["help", "daily", "stats", "looks", "settings", "code"]} />
        <MenuFooter />
      </div>
    </main>
  );
}
