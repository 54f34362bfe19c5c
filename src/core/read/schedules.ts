import { isWithin } from "../../model/time/calendar.ts";
import type { Schema } from "../../model/content/schema.ts";
import { quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { kindOf } from "../schema/schemas.ts";
import { reportValue } from "../validate/report-value.ts";
import { type JsonNode, lineage, nodeAt, textAt } from "./json-node.ts";
import type { Schedule } from "../../model/content/content.generated.ts";

export const isDraft = (node: JsonNode | undefined): boolean => nodeAt(node, "draft")?.value === true;

export const isInDraft = (node: JsonNode): boolean => lineage(node).some(isDraft);

/** Reports a last day that comes before the first. */
export function checkSpan(group: JsonNode, from: string | undefined, problems: Problems): void {
  const [last, until] = [nodeAt(group, "until"), textAt(group, "until")];
  if (!last || !from || !until || from <= until) return;
  const message = `The last day, ${quote(until)}, comes before the first, ${quote(from)}.`;
  reportValue(last, { message, hint: "Check the year, and write the month before the day." }, problems);
}

/** The notices that a day's build leaves out. With no daily build, future ones stay, for the page to show on their day. */
export const noticesLeftOut = (site: JsonNode | undefined, day: string, isBuiltDaily = false): JsonNode[] =>
  (nodeAt(site, "notices")?.items ?? []).filter((notice) => {
    const from = isBuiltDaily ? textAt(notice, "from") : undefined;
    return !isWithin({ from, until: textAt(notice, "until") }, day);
  });

/** Every page, block and entry that is a draft or has dates. */
export class Schedules {
  readonly #all = new Map<JsonNode, Schedule>();

  /** Records whether a value is a draft or has dates. It is called for each value of the content. */
  note(node: JsonNode, { properties = {} }: Schema, problems: Problems): void {
    if (!node.fields || !properties.draft) return;
    const dayIn = (name: string, kind: string): string | undefined =>
      kindOf(properties[name] ?? {}) === kind ? textAt(node, name) : undefined;
    const [from, until] = [dayIn("from", "from") ?? dayIn("created", "from"), dayIn("until", "until")];
    if (until) checkSpan(node, from, problems);
    if (isDraft(node) || from || until) this.#all.set(node, { draft: isDraft(node), from, until });
  }

  has(node: JsonNode | undefined): boolean {
    return node !== undefined && this.#all.has(node);
  }

  /** What is off the site on a day. With no day, the drafts. */
  heldBack(day?: string): Set<JsonNode> {
    const held = [...this.#all].filter(([, schedule]) => schedule.draft || (day && !isWithin(schedule, day)));
    return new Set(held.map(([node]) => node));
  }

  /** Whether two values of one page are ever on the site together. If not, one may take the other's place. */
  coincide(a: JsonNode, b: JsonNode): boolean {
    const [aboveA, aboveB] = [lineage(a), lineage(b)];
    const schedules = [...aboveA, ...aboveB]
      .filter((node) => aboveA.includes(node) !== aboveB.includes(node))
      .flatMap((node) => this.#all.get(node) ?? []);
    return schedules.every(
      ({ draft, from = "" }) => !draft && schedules.every(({ until }) => !until || from <= until),
    );
  }
}
