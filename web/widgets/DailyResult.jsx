import { Icon } from "../art/Icon.jsx";
import { state } from "../core/state.js";
import { DAILY_SETUP, dailyDate, dailyStreaks, dayOf } from "../game/daily.js";
import { t } from "../i18n/messages.js";
import { currentSavedGame, gameInHand } from "../storage/games.js";
import { readStatistics } from "../storage/statistics.js";
import { useLoaded } from "../ui/useLoaded.js";
import { outcomeName, ShareDay } from "./ShareDay.jsx";
import "./share.css";

/** The streak and a way to share, if the game that has just ended was a deal of the day. */
export function DailyResult() {
  const loaded = useLoaded(load, [gameInHand()?.save]);
  if (!loaded) return null;
  const { played, counted, streak } = loaded;
  const isReplay = counted && JSON.stringify(counted) !== JSON.stringify(played);
  return (
    <div class="daily-result">
      <p>
        <Icon name={counted ? "flame" : "calendar"} />
        <span>
          {counted ? t("daily-days-running", { days: streak }) : t("daily-not-counted")}
          {isReplay && <small>{t("daily-first-try", { outcome: outcomeName(counted) })}</small>}
        </span>
      </p>
      <ShareDay day={counted ?? played} streak={counted ? streak : 0} />
    </div>
  );
}

async function load() {
  // Most games are ruled out without the replay that finding their seed takes.
  if (String(state.table?.setup.seats) !== String(DAILY_SETUP.seats)) return null;
  const game = await currentSavedGame();
  const date = game && dailyDate(game);
  if (!date) return null;
  const { days } = await readStatistics();
  return {
    played: dayOf(date, game.preview),
    counted: days.find((day) => day.date === date),
    streak: dailyStreaks(days).current,
  };
}
