// When a post repeats an inquiry that is stored already.
import { createHash } from "node:crypto";
import type { Letter } from "./message.ts";

/** A visitor whose answer was lost may try again hours later. A program may well mean what it sends twice. */
export const repeatWindowsMs = { visitor: 24 * 3_600_000, program: 10 * 60_000 };

export const repeatWindowOf = ({ record }: Letter): number =>
  repeatWindowsMs[record?.page ? "visitor" : "program"];

/** What was asked, whatever page or language it was sent from. */
function askedIn({ record, htmlContent }: Letter): unknown {
  if (!record?.page) return htmlContent;
  const answers = record.answers.map(({ name, text, mailText = text }) => [name, mailText]);
  return [answers, record.items.map(({ name, id = name, count }) => [id, count]), record.isUrgent];
}

/** Two posts with the same digest are the same inquiry. */
export function repeatDigest(letter: Letter): string {
  const { name, company, form, uploads } = letter;
  return createHash("sha256")
    .update(JSON.stringify([name, company, askedIn(letter), form.name, uploads.map(({ digest }) => digest)]))
    .digest("hex")
    .slice(0, 16);
}
