import { Icon } from "../../art/Icon.jsx";
import { isGameUnderWay, setState, state } from "../../core/state.js";
import {
  addDays,
  DAILY_SETUP,
  dailyDate,
  dailySeed,
  dailyStreaks,
  today,
} from "../../game/daily.js";
import { t } from "../../i18n/messages.js";
import { startGame } from "../../presentation/start.js";
import { currentSavedGame, gameInHand } from "../../storage/games.js";
import { readStatistics } from "../../storage/statistics.js";
import { closeAllDialogs } from "../../ui/dialogs.jsx";
import { useLoaded } from "../../ui/useLoaded.js";
import { Figures } from "../../widgets/Figures.jsx";
import { outcomeName, ShareDay } from "../../widgets/ShareDay.jsx";
import { dateName } from "../../widgets/wording.js";
import "../../widgets/share.css";

/** @import { Day } from "../../game/daily.js" */

const DAYS_SHOWN = 7;

export function DailyPanel() {
  const days = useLoaded(readStatistics, [state.table?.stage])?.days;
  if (!days) return null;
  const done = days.find((day) => day.date === today());
  const { current, best } = dailyStreaks(days);
  return (
    <div class="stack daily">
      <div class="daily-today">
        <h3>{dateName(today())}</h3>
        <p>{done ? outcomeName(done) : t("daily-about")}</p>
        {done && <Trail trail={done.trail} />}
      </div>
      <Week days={days} />
      <Figures
        figures={{
          "daily-streak": current,
          "stats-best-streak": best,
          "stats-wins": days.filter((day) => day.outcome !== "lost").length,
        }}
      />
      <div class="button-row">
        <PlayButton isDone={Boolean(done)} />
        {done && <ShareDay day={done} streak={current} isPrimary />}
      </div>
      <p class="muted">{t(done ? "daily-come-back" : "daily-rule")}</p>
    </div>
  );
}

/** @param {{ isDone: boolean }} props */
function PlayButton({ isDone }) {
  const game = useLoaded(currentSavedGame, [gameInHand()?.save]);
  const isUnderWay = game && dailyDate(game) === today() && isGameUnderWay();
  const fresh = isDone ? "daily-play-again" : "daily-play";

  function play() {
    if (isUnderWay) {
      closeAllDialogs();
      setState({ screen: "table" });
    } else {
      startGame(DAILY_SETUP, dailySeed(today()));
    }
  }

  return (
    <button
      type="button"
      class={isDone ? "button" : "button primary"}
      data-action="play-daily"
      onClick={play}
    >
      <Icon name={isDone ? "refresh" : "play"} />
      {t(isUnderWay ? "daily-continue" : fresh)}
    </button>
  );
}

/** @param {{ trail: string }} props */
function Trail({ trail }) {
  const played = trail.replaceAll("d", "").length;
  const label = t("daily-trail", { played, drawn: trail.length - played });
  return (
    <>
      <div class="daily-trail">
        {[...trail].map((mark, place) => (
          <span key={place} class={mark === "p" ? "is-played" : undefined} />
        ))}
      </div>
      <p class="muted">{label}</p>
    </>
  );
}

/** @param {{ days: Day[] }} props */
function Week({ days }) {
  const dates = Array.from({ length: DAYS_SHOWN }, (_, back) => addDays(today(), -back)).reverse();
  return (
    <ol class="daily-week" aria-label={t("daily-week")}>
      {dates.map((date) => {
        const outcome = days.find((day) => day.date === date)?.outcome;
        return (
          <li key={date} data-outcome={outcome}>
            <span class="daily-mark">
              {outcome && <Icon name={outcome === "lost" ? "check" : "trophy"} />}
            </span>
            <span aria-hidden="true">{Number(date.slice(-2))}</span>
            <span class="visually-hidden">
              {dateName(date)} {t(outcome ? `stats-${outcome}` : "daily-not-played")}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
