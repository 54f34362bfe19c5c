import type { ReactNode } from "react";
import { isWithin } from "../../model/time/calendar.ts";
import { isList, isRecord } from "../../model/content/json.ts";
import type { InitialData } from "../../model/site/page-data.ts";
import type { Schedule } from "../../model/content/content.generated.ts";
import "./marks.css";

/** Why something is not on the site today, or when it will go. */
function markOf(schedule: Schedule, day: string): string | undefined {
  const { draft, from, until } = schedule;
  if (draft) return "Draft";
  if (isWithin(schedule, day)) return until && `Until ${until}`;
  return from && from > day ? `Not before ${from}` : `Ended on ${until}`;
}

/** The schedule of each block and entry that has an id. A tab also has that of the page that it shows. */
function schedulesIn(value: unknown): [id: string, schedule: Schedule][] {
  if (isList(value)) return value.flatMap(schedulesIn);
  if (!isRecord(value)) return [];
  const { id, page } = value;
  const own = typeof id === "string" ? [value, page].filter(isRecord) : [];
  return [
    ...own.map((schedule): [string, Schedule] => [String(id), schedule]),
    ...Object.values(value).flatMap(schedulesIn),
  ];
}

/** A block has an empty margin for its mark. These begin with their words, so the mark takes room of its own. */
const withoutMargin = ":is(.notice,details)";

/** The preview shows drafts, and all that has dates, on any day. This says which they are. */
export function PreviewMarks({ site, page }: InitialData): ReactNode {
  const parts = [
    ...schedulesIn(page.blocks).map(([id, schedule]) => [`#${CSS.escape(id)}`, schedule] as const),
    ...(site.notices ?? []).map((notice, index) => [`[data-notice="${index}"]`, notice] as const),
  ].flatMap(([selector, schedule]) => {
    const mark = markOf(schedule, site.day);
    return mark ? [{ selector, mark }] : [];
  });
  const ofPage = markOf(page, site.day);
  const rules = parts.map(
    ({ selector, mark }) =>
      `${selector}{outline:var(--mark-outline);outline-offset:-4px}${selector}::before{content:${JSON.stringify(mark)};font:var(--mark-font);background:var(--mark-colour);color:black;padding:0 .5rem;position:absolute;z-index:1}${selector}${withoutMargin}::before{position:static;display:block;width:fit-content}`,
  );
  const texts = [
    ofPage && `This page: ${ofPage}`,
    parts.length > 0 && `Outlined: ${[...new Set(parts.map(({ mark }) => mark))].join(", ")}`,
  ].filter(Boolean);
  return (
    texts.length > 0 && (
      <aside className="preview-marks" aria-label="Drafts and dates">
        <p>{texts.join(" · ")}</p>
        <style>{rules.join("")}</style>
      </aside>
    )
  );
}
