// A text can carry its language and its place through any block, as invisible Unicode tag characters around it.
// The core adds these marks, and engine/jsx-runtime.ts turns them into attributes, so none reaches the page.

/** The attribute that each kind of mark becomes. */
export type Marks = Partial<Record<"lang" | "data-place", string>>;

const [opening, closing, tagOffset] = ["\u{e0001}", "\u{e0002}", 0xe0000];
const anyMark = /(\u{e0001}[\u{e0020}-\u{e007e}]*|\u{e0002})/gu;

const shift = (text: string, by: number): string =>
  [...text].map((letter) => String.fromCodePoint((letter.codePointAt(0) ?? 0) + by)).join("");

export const withMarks = (text: string, marks: Marks): string =>
  text && opening + shift(new URLSearchParams(marks).toString(), tagOffset) + text + closing;

export const hasMarks = (value: unknown): value is string =>
  typeof value === "string" && (value.includes(opening) || value.includes(closing));

export const withoutMarks = (text: string): string => text.replace(anyMark, "");

/** Splits a text into runs, each with the marks that are open around it. A text that was cut short still splits. */
export function splitByMarks(text: string): { words: string; marks: Marks }[] {
  const open: Marks[] = [];
  return text.split(anyMark).flatMap((piece, index) => {
    if (index % 2 === 0) return piece ? { words: piece, marks: open.at(-1) ?? {} } : [];
    const marks = { ...open.at(-1) };
    if (piece === closing) open.pop();
    else {
      const given = new URLSearchParams(shift(piece.slice(opening.length), -tagOffset));
      for (const name of ["lang", "data-place"] as const) if (given.has(name)) marks[name] = given.get(name) ?? "";
      open.push(marks);
    }
    return [];
  });
}
