import { LRUCache } from "lru-cache";
import { type Calendar, minuteMs } from "../../model/time/calendar.ts";
import type { Site } from "../../model/content/content.generated.ts";
import type { Resolved } from "../../model/content/fields.ts";

// A fixed span, so that a build does not depend on the day that it runs.
const [firstMinute, lastMinute] = [Date.UTC(2020, 0) / minuteMs, Date.UTC(2050, 0) / minuteMs];

/** No zone changes its clocks twice within this many minutes. */
const stride = 20 * 24 * 60;

function findOffsets(timeZone: string): Calendar["offsets"] {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  function offsetAt(minute: number): number {
    const [, sign = "+", hours = "0", minutes = "0"] =
      /GMT([+-])(\d+):(\d+)/.exec(format.format(minute * minuteMs)) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  }
  function changesIn(from: number, before: number, to: number, after: number): Calendar["offsets"] {
    if (to - from === 1) return before === after ? [] : [[to, after]];
    if (before === after && to - from <= stride) return [];
    const middle = Math.floor((from + to) / 2);
    const between = offsetAt(middle);
    return [...changesIn(from, before, middle, between), ...changesIn(middle, between, to, after)];
  }
  const first = offsetAt(firstMinute);
  return [[firstMinute, first], ...changesIn(firstMinute, first, lastMinute, offsetAt(lastMinute))];
}

/** This is cached, since the preview and the editor ask again after every change. */
const offsetsByZone = new LRUCache<string, Calendar["offsets"]>({ max: 5, memoMethod: findOffsets });

function namesOfDays(language: string, dateLocale: string): Omit<Calendar, "offsets"> {
  const plain = { timeZone: "UTC", calendar: "gregory", numberingSystem: "latn" };
  const weekday = new Intl.DateTimeFormat(language, { ...plain, weekday: "long" });
  const medium = new Intl.DateTimeFormat(dateLocale, { ...plain, dateStyle: "medium" });
  // 2023 began on a Sunday.
  const partsIn = (month: number): Intl.DateTimeFormatPart[] => medium.formatToParts(Date.UTC(2023, month));
  const gapFor = ({ type, value }: Intl.DateTimeFormatPart): string =>
    value === "01" && type === "day" ? "{dd}" : ["day", "month", "year"].includes(type) ? `{${type}}` : value;
  return {
    weekdays: Array.from({ length: 7 }, (_, day) => weekday.format(Date.UTC(2023, 0, 1 + day))),
    months: Array.from(
      { length: 12 },
      (_, month) => partsIn(month).find(({ type }) => type === "month")?.value ?? "",
    ),
    datePattern: partsIn(0).map(gapFor).join(""),
  };
}

/** For the main language, or for one of the site's translations. */
export function calendarOf(site: Resolved<Site>, translation?: string): Calendar {
  const { language, dateLocale = language } =
    site.translations?.find((each) => each.language === translation) ?? site;
  return { offsets: offsetsByZone.memo(site.timeZone), ...namesOfDays(language, dateLocale) };
}
