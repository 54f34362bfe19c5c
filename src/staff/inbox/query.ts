// The list's address, which the summary and the export share.
import { dayMs, dayOf, isRealDay, startOfDay } from "../../model/time/calendar.ts";
import { HttpError } from "../../server/http/http-error.ts";
import type { StaffContext } from "../services.ts";
import type { Desk } from "./desk.ts";
import { type InquiryProgress, progressNames } from "./handling.ts";
import type { InquiryFilter } from "./inquiry-index.ts";

const queryKeys = ["q", "form", "state", "from", "until", "spam"] as const;

export type InboxQuery = Partial<Record<(typeof queryKeys)[number] | "page", string>>;

export const stateChoices = { open: "Not answered yet", ...progressNames };

const isProgress = (name: string): name is InquiryProgress => Object.hasOwn(progressNames, name);

export const queryOf = ({ req }: StaffContext): InboxQuery =>
  Object.fromEntries(queryKeys.map((key) => [key, req.query(key)?.trim() || undefined]));

export function addressWith(path: string, query: Record<string, string | undefined>): string {
  const search = String(
    new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []))),
  );
  return search ? `${path}?${search}` : path;
}

export function filterOf(context: StaffContext, desk: Desk): InquiryFilter {
  const { q, form, state = "", from, until, spam } = queryOf(context);
  function startOf(day: string | undefined, daysLater = 0): number | undefined {
    if (!day) return undefined;
    if (!isRealDay(day) || day >= "9999")
      throw new HttpError(400, "Write a day as year-month-day, as in 2027-03-05.");
    return startOfDay(desk.calendar, dayOf(new Date(Date.parse(day) + daysLater * dayMs)));
  }
  return {
    search: q,
    form,
    hiddenForms: desk.formsHiddenFrom(context.var.person),
    progress: state === "open" ? ["new", "taken"] : isProgress(state) ? [state] : undefined,
    isSpam: Boolean(spam),
    from: startOf(from),
    before: startOf(until, 1),
  };
}
