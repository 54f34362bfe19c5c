import { type ReactNode, useEffect, useState } from "react";
import { useSite } from "../engine/contexts.ts";
import { dayOf, onSiteClock, writtenDate } from "../model/time/calendar.ts";
import { type Closure, closuresNear, joinClosures, openingStatus } from "../model/time/hours.ts";
import type { SiteData } from "../model/site/page-data.ts";
import { fillGaps } from "../model/content/wording.ts";
import { FactList } from "./fact-list.tsx";
import "./contact.css";

const refreshMs = 20_000;
const daysOfWarning = 30;

/** The site's own clock. The prerendered page cannot know it. */
function useSiteClock(): Date | undefined {
  const { calendar } = useSite();
  const [now, setNow] = useState<Date>();
  useEffect(() => {
    const refresh = (): void => setNow(onSiteClock(calendar, new Date()));
    refresh();
    const timer = setInterval(refresh, refreshMs);
    return () => clearInterval(timer);
  }, [calendar]);
  return now;
}

/** "Open now", or when the doors next open. */
export function OpenNow(): ReactNode {
  const { hours, calendar, labels } = useSite();
  const now = useSiteClock();
  const status = now && openingStatus(hours, now);
  const text = status?.isOpen
    ? labels.hours.open
    : status &&
      fillGaps(status.daysAhead ? labels.hours.opens : labels.hours.opensToday, {
        day:
          status.daysAhead < 7
            ? (calendar.weekdays[status.day.getUTCDay()] ?? "")
            : writtenDate(calendar, status.day),
        time: status.time,
      });
  return (
    <p className="open-now needs-script" data-open={status?.isOpen}>
      {text}
    </p>
  );
}

function closureText({ from, until, closes, opens }: Closure, { calendar, labels }: SiteData): string {
  const written = (day: string, time?: string): string =>
    writtenDate(calendar, new Date(day)) + (time ? `, ${time}` : "");
  const { closed, closes: closesAt, reopens } = labels.hours;
  if (from !== until) return `${closed} · ${written(from, closes)} – ${written(until, opens)}`;
  const times = [
    closes && fillGaps(closesAt, { time: closes }),
    opens && fillGaps(reopens, { time: opens }),
  ].filter(Boolean);
  if (opens && closes && opens < closes) times.reverse();
  return `${times.join(" · ") || closed} · ${written(from)}`;
}

/** The closures that are under way or near, by name. */
function Closures(): ReactNode {
  const site = useSite();
  const now = useSiteClock();
  const closures = joinClosures(closuresNear(site.hours, now ? dayOf(now) : site.day, daysOfWarning));
  return (
    closures.length > 0 && (
      <ul className="closures bare-list">
        {closures.map((closure, index) => (
          <li key={index}>
            <strong>{closure.name}</strong>
            <span>{closureText(closure, site)}</span>
          </li>
        ))}
      </ul>
    )
  );
}

export function OpeningHours(): ReactNode {
  const { hours, labels } = useSite();
  const facts = hours.rows.map(({ label, opens, closes, text }) => ({
    label,
    value: text ?? `${opens}–${closes}`,
  }));
  return (
    <div className="opening-hours one-column">
      <OpenNow />
      <FactList className="pairs" facts={facts} />
      <Closures />
      <p className="fine-print">{labels.hours.localTime}</p>
    </div>
  );
}
