import { type ReactNode, useEffect, useState } from "react";
import { useSite } from "../engine/contexts.ts";
import { onSiteClock } from "../model/calendar.ts";
import { type OpeningStatus, openingStatus } from "../model/hours.ts";
import { fill } from "../model/wording.ts";
import { FactList } from "./fact-list.tsx";
import "./contact.css";

const refreshMs = 20_000;

/** "Open now", or when the doors next open. Empty in the prerendered page, which cannot know the time. */
export function OpenNow(): ReactNode {
  const { hours, calendar, labels } = useSite();
  const [status, setStatus] = useState<OpeningStatus>();
  useEffect(() => {
    const refresh = (): void => setStatus(openingStatus(hours, onSiteClock(calendar, new Date())));
    refresh();
    const timer = setInterval(refresh, refreshMs);
    return () => clearInterval(timer);
  }, [hours, calendar]);
  const text = status?.isOpen
    ? labels.hours.open
    : status &&
      fill(status.isToday ? labels.hours.opensToday : labels.hours.opens, {
        day: calendar.weekdays[status.weekday] ?? "",
        time: status.time,
      });
  return (
    <p className="open-now needs-script" data-open={status?.isOpen}>
      {text}
    </p>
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
      <p className="fine-print">{labels.hours.localTime}</p>
    </div>
  );
}
