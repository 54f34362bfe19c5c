// A text can carry its language and its place through any block, as invisible Unicode tag characters around it.
// The core adds these marks, and engine/jsx-runtime.ts turns them into attributes, so none reaches the page.
import { decodeAddress } from "../site/routes.ts";


/** The attribute that each kind of mark becomes. */
export type Marks = Partial<Record<"lang" | "data-place", string>>;

const [opening, closing, tagOffset] = ["\u{e0001}", "\u{e0002}", 0xe0000];
const anyMark = /(\u{e0001}[\u{e0020}-\u{e007e}]*|\u{e0002})/gu;

/** Tag characters mirror printable ASCII, so any other character is escaped first. */
function toTags(text: string): string {
  let tags = "";
  for (const letter of text.replace(/[^ -$&-~]/gu, encodeURIComponent))
    tags += String.fromCodePoint(letter.charCodeAt(0) + tagOffset);
  return tags;
}

const fromTags = (tags: string): string =>
  decodeAddress(String.fromCharCode(...Array.from(tags, (tag) => (tag.codePointAt(0) ?? 0) - tagOffset)));

export const withMarks = (text: string, marks: Marks): string =>
  Object.entries(marks).reduce((all, [name, value]) => all && opening + toTags(`${name}=${value}`) + all + closing, text);

export const hasMarks = (value: unknown): value is string =>
  typeof value === "string" && (value.includes(opening) || value.includes(closing));

export const withoutMarks = (text: string): string => text.replace(anyMark, "");

/** Splits a text into runs, each with the marks that are open around it. A text that was cut short still splits. */
export function splitByMarks(text: string): { words: string; marks: Marks }[] {
  const open: Marks[] = [];
  return text.split(anyMark).flatMap((piece, index) => {
    if (index % 2 === 0) return piece ? { words: piece, marks: open.at(-1) ?? {} } : [];
    const [, name, value] = /^(lang|data-place)=(.*)/s.exec(fromTags(piece.slice(opening.length))) ?? [];
    if (piece === closing) open.pop();
    else open.push({ ...open.at(-1), ...(name && { [name]: value }) });
    return [];
  });
}
