import { isRealDay } from "../../model/time/calendar.ts";
import { nodeAt, textAt } from "../read/json-node.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import { calendarOf } from "../site/calendar.ts";
import { buildDay } from "../site/settings.ts";

/** Reminds of each page whose review is due. It only warns, so that no day can stop a build. */
export function checkReviews({ context: { content, problems, settings }, site }: ResolvedSite): void {
  for (const page of content.pages.values()) {
    const [node, due] = [nodeAt(page, "nextReview"), textAt(page, "nextReview")];
    if (
      !site ||
      !node ||
      !due ||
      problems.hasErrors ||
      !isRealDay(due) ||
      due > buildDay(calendarOf(site), settings)
    )
      continue;
    problems.warn(
      node,
      `This page has been due for its review since ${due}.`,
      "Read it, correct what is out of date, and set the day of the next review.",
      { topic: "review" },
    );
  }
}
