import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon.jsx";
import { isGameUnderWay, setState, state } from "../../core/state.js";
import { t } from "../../i18n/messages.js";
import { startGame } from "../../presentation/start.js";
import { MenuLinks } from "../../widgets/MenuLinks.jsx";
import { Hero } from "./Hero.jsx";
import { MenuFooter } from "./MenuFooter.jsx";
import { SetupFields } from "./SetupFields.jsx";
import "./Menu.css";

/** @param {SubmitEvent} event */
function play(event) {
  event.preventDefault();
  startGame(state.settings.setup);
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
