import { useEffect, useState } from "preact/hooks";
import { today } from "../core/dates.js";

/** A timer set for midnight would be late by as long as the device has slept. */
const CHECK_MS = 5000;

/** Today's date. The component is redrawn when it changes. */
export function useToday() {
  const [, noteDate] = useState(today);
  useEffect(() => {
    const check = () => noteDate(today());
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today();
}
