import { type ReactNode, useEffect, useState } from "react";
import { useSite } from "../engine/contexts.ts";
import { dayOf, onSiteClock, writtenDate } from "../model/calendar.ts";
import { closuresNear, openingStatus } from "../model/hours.ts";
import { fill } from "../model/wording.ts";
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
      fill(status.daysAhead ? labels.hours.opens : labels.hours.opensToday, {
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

/** The closures that are under way or near, by name. */
function Closures(): ReactNode {
  const { hours, calendar, labels, day } = useSite();
  const now = useSiteClock();
  const closures = closuresNear(hours, now ? dayOf(now) : day, daysOfWarning);
  return (
    closures.length > 0 && (
      <ul className="closures">
        {closures.map(({ name, from, until, closes, opens }, index) => {
          const days = [...new Set([from, until])]
            .map((each) => writtenDate(calendar, new Date(each)))
            .join(" – ");
          const times = [
            closes && fill(labels.hours.closes, { time: closes }),
            opens && fill(labels.hours.reopens, { time: opens }),
          ].filter(Boolean);
          const states = from === until && times.length > 0 ? times : [labels.hours.closed, ...times];
          return (
            <li key={`${name}${from}${index}`}>
              <strong>{name}</strong>
              <span>{[days, ...states].join(" · ")}</span>
            </li>
          );
        })}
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
    <div className="opening-hours">
      <OpenNow />
      <FactList className="pairs" facts={facts} />
      <Closures />
      <p className="fine-print">{labels.hours.localTime}</p>
    </div>
  );
}
