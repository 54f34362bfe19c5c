import type { Site } from "./content.generated.ts";
import type { Resolved } from "./fields.ts";

/** `weekday` counts from Sunday. */
export type OpeningStatus =
  { isOpen: true } | { isOpen: false; isToday: boolean; weekday: number; time: string };

const dayMs = 86_400_000;
const daysToLookAhead = 60;
const dayNames = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** Whether the doors are open, and if not, when they next open. `now` is a reading of the site's own clock. */
export function openingStatus(hours: Resolved<Site>["hours"], now: Date): OpeningStatus | undefined {
  const clock = now.toISOString().slice(11, 16);
  for (let ahead = 0; ahead < daysToLookAhead; ahead++) {
    const day = new Date(now.getTime() + ahead * dayMs);
    const weekday = day.getUTCDay();
    if (hours.holidays.some((holiday) => day.toISOString().slice(0, 10).endsWith(holiday.date))) continue;
    const [next] = hours.rows
      .filter((row) => row.days?.some((name) => name === dayNames[weekday]))
      .flatMap(({ opens, closes }) => (opens && closes && (ahead > 0 || clock < closes) ? [opens] : []))
      .sort();
    if (!next) continue;
    if (ahead === 0 && clock >= next) return { isOpen: true };
    return { isOpen: false, isToday: ahead === 0, weekday, time: next };
  }
  return undefined;
}
