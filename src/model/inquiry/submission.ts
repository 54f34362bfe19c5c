// What a visitor has sent with a form. The browser and the server both read it from the posted names and values.
import { type Item, mostItems } from "./items.ts";
import { withoutControls } from "../content/wording.ts";

/** What a form posts besides its fields, whose names start with a letter. */
export const extras = {
  page: "page",
  cameFrom: "_from",
  /** The questions that the page showed. */
  form: "_form",
  /** The id, the name and the count are posted once for each item. */
  itemId: "_item",
  itemName: "_name",
  itemCount: "_count",
  urgent: "_urgent",
  trap: "_homepage",
} as const;

export interface Attachment {
  field: string;
  name: string;
  size: number;
}

export interface Submission {
  answers: URLSearchParams;
  files: Attachment[];
  items: Item[];
}

/** Pasted text often brings invisible marks along with its spaces. */
export function trimInvisible(typed: string): string {
  const text = withoutControls(typed);
  const visible = [...text.matchAll(/[^\s\u200b-\u200f\u202a-\u202e\u2060]+/g)];
  const [first, last] = [visible[0], visible.at(-1)];
  return first && last ? text.slice(first.index, last.index + last[0].length) : "";
}

/** A field's answers that are not blank. */
export const answersTo = (name: string, answers: URLSearchParams): string[] =>
  answers.getAll(name).map(trimInvisible).filter(Boolean);

/** A program may send a word for a box that is not ticked. */
export const isTicked = (name: string, answers: URLSearchParams): boolean =>
  answersTo(name, answers).some((answer) => !/^(0|false|no|off)$/i.test(answer));

/** A sheet has a row for each, and must still be printable. */
export const mostSamples = 1000;

/** How many samples an item has, or 0 if it does not say so in a whole number that is allowed. */
export const sampleCount = ({ count = "" }: Item): number =>
  /^\d+$/.test(count.trim()) && Number(count) <= mostSamples ? Number(count) : 0;

export function itemsIn(answers: URLSearchParams): Item[] {
  const [names, counts] = [answers.getAll(extras.itemName), answers.getAll(extras.itemCount)];
  return answers
    .getAll(extras.itemId)
    .slice(0, 2 * mostItems)
    .map((id, index) => ({
      id: id || undefined,
      name: trimInvisible(names[index] ?? "") || id,
      count: trimInvisible(counts[index] ?? "") || undefined,
    }));
}
