import { fillGaps } from "../content/wording.ts";
import type { Schedule } from "../content/content.generated.ts";

/**
 * The site's time zone and way of writing dates, worked out by the build.
 * A browser's first use of Intl would hold up a slow phone for longer than hydrating the page does.
 */
export interface Calendar {
  /** The zone's distance from UTC, from each moment on at which it changes. Both are in minutes. */
  offsets: [since: number, offset: number][];
  /** The names of the days, starting with Sunday. */
  weekdays: string[];
  months: string[];
  /** Such as "{month} {day}, {year}". {dd} is the day in two digits. */
  datePattern: string;
  /** Some languages write the first of a month as an ordinal. */
  firstDay?: string;
}

export const minuteMs = 60_000;
export const dayMs = 86_400_000;

/** A date whose UTC fields read as the site's own clock does at that moment. */
export function onSiteClock({ offsets }: Calendar, moment: Date): Date {
  const [, offset = 0] =
    [...offsets].reverse().find(([since]) => since * minuteMs <= moment.getTime()) ?? offsets[0] ?? [];
  return new Date(moment.getTime() + offset * minuteMs);
}

/** The day of a reading of the site's clock, as year-month-day. */
export const dayOf = (clock: Date): string => clock.toISOString().slice(0, 10);

export const isRealDay = (day: string): boolean => new Date(day).toJSON()?.slice(0, 10) === day;

/** The moment, in milliseconds, at which a day begins in the site's zone. */
export function startOfDay(calendar: Calendar, day: string): number {
  const midnight = Date.parse(day);
  const nearer = (guess: number): number =>
    guess + midnight - onSiteClock(calendar, new Date(guess)).getTime();
  // The second step allows for a change of the clocks between the two moments.
  return nearer(nearer(midnight));
}

export const isWithin = ({ from, until }: Schedule, day: string): boolean =>
  (from ?? day) <= day && day <= (until ?? day);

export function writtenDate({ months, datePattern, firstDay = "1" }: Calendar, date: Date): string {
  const [day, month = "", year] = [date.getUTCDate(), months[date.getUTCMonth()], date.getUTCFullYear()];
  return fillGaps(datePattern, {
    day: day > 1 ? day : firstDay,
    dd: String(day).padStart(2, "0"),
    month,
    year,
  });
}
