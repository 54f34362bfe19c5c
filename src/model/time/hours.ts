import { dayMs, dayOf, isRealDay, isWithin } from "./calendar.ts";
import type { Site } from "../content/content.generated.ts";
import type { Resolved } from "../content/fields.ts";

type Hours = Resolved<Site>["hours"];

/** One occurrence of a holiday or another closure, with its days in full. */
export type Closure = Hours["holidays"][number] & { from: string; until: string };

type OpeningStatus = { isOpen: true } | { isOpen: false; daysAhead: number; day: Date; time: string };

const daysToLookAhead = 60;
const dayNames = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** The closures that touch a day or some days after it, earliest first. */
export function closuresNear({ holidays }: Hours, day: string, days: number): Closure[] {
  const [year, last] = [parseInt(day), dayOf(new Date(Date.parse(day) + days * dayMs))];
  return holidays
    .flatMap((holiday) => {
      const { date, until = date } = holiday;
      if (date.length > 5) return { ...holiday, from: date, until };
      // A yearly one may run over the turn of the year.
      return [year - 1, year, year + 1].map((each) => ({
        ...holiday,
        from: `${each}-${date}`,
        until: `${each + Number(until < date)}-${until}`,
      }));
    })
    .filter(({ from, until }) => until >= day && from <= last && isRealDay(from))
    .sort((a, b) => Date.parse(a.from) - Date.parse(b.from));
}

/** Whole days that follow each other under one name are one closure to a reader. */
export function joinClosures(closures: Closure[]): Closure[] {
  const joined: Closure[] = [];
  for (const closure of closures) {
    const last = joined.at(-1);
    const isNextDay = last && Date.parse(closure.from) - Date.parse(last.until) === dayMs;
    const hasHours = last?.opens ?? last?.closes ?? closure.opens ?? closure.closes;
    if (isNextDay && last.name === closure.name && !hasHours) last.until = closure.until;
    else joined.push({ ...closure });
  }
  return joined;
}

function shutsDoors(closure: Closure, day: string, time: string): boolean {
  const { from, until, closes, opens } = closure;
  const hasBegun = day > from || time >= (closes ?? "");
  const goesOn = day < until || time < (opens ?? "24");
  // Opening before closing, on one day, means shorter hours.
  const isShortDay = from === until && opens && closes && opens < closes;
  return isWithin(closure, day) && (isShortDay ? hasBegun || goesOn : hasBegun && goesOn);
}

/** Whether the doors are open, and if not, when they next open. `now` is a reading of the site's own clock. */
export function openingStatus(hours: Hours, now: Date): OpeningStatus | undefined {
  const clock = now.toISOString().slice(11, 16);
  const closures = closuresNear(hours, dayOf(now), daysToLookAhead);
  for (let daysAhead = 0; daysAhead < daysToLookAhead; daysAhead++) {
    const day = new Date(now.getTime() + daysAhead * dayMs);
    const rows = hours.rows.filter((row) => row.days?.some((name) => name === dayNames[day.getUTCDay()]));
    const isOpenAt = (time: string): boolean =>
      rows.some(({ opens = "", closes = "" }) => opens <= time && time < closes) &&
      !closures.some((closure) => shutsDoors(closure, dayOf(day), time));
    if (daysAhead === 0 && isOpenAt(clock)) return { isOpen: true };
    const time = [...rows, ...closures]
      .flatMap(({ opens }) => opens ?? [])
      .sort()
      .find((opens) => (daysAhead > 0 || opens > clock) && isOpenAt(opens));
    if (time) return { isOpen: false, daysAhead, day, time };
  }
  return undefined;
}
