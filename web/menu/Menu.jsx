import { isGameUnderWay, state, withLater } from "../app/state.js";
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
  return (
    <main class="screen menu">
      <div class="menu-layout">
        <Hero />
        <form class="menu-form" aria-label={t("new-game")} onSubmit={play}>
          <SetupFields />
          <div class="menu-go button-row">
            {isGameUnderWay() && (
              <button
                type="button"
                class="button"
                data-action="continue"
                onClick={state.later?.continueGame}
              >
                {t("continue")}
              </button>
            )}
            <button type="submit" class="button primary" data-action="start">
              <Icon name="play" />
              {t("play")}
            </button>
          </div>
        </form>
        <MenuLinks links={["help", "daily", "stats", "looks", "settings", "code"]} />
        <MenuFooter />
      </div>
    </main>
  );
}
