import { formatCount } from "../core/problems/phrasing.ts";
import type { StoredInquiry } from "../server/inquiries/listing.ts";

/** Control characters command a terminal, and direction overrides reorder what it shows. */
const terminalCommands = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

const replaceControls = (text: string): string => text.replace(terminalCommands, "\ufffd");

// Each format gives its text piece by piece, so that the first of 50,000 shows at once.
type Format = (inquiries: AsyncIterable<StoredInquiry>) => AsyncGenerator<string>;

const asText: Format = async function* (inquiries) {
  const counts = { delivered: 0, pending: 0, "set aside": 0 };
  for await (const inquiry of inquiries) {
    const { received, delivered, name, company, text, file, problem, reference, suspect } = inquiry;
    const state = delivered ? "delivered" : problem ? "set aside" : "pending";
    counts[state]++;
    const heading = `${received.slice(0, 16).replace("T", " ")} UTC  ${state.padEnd(9)}  ${name}, ${company}  [${reference}]`;
    const unsent =
      inquiry.filesNotMailed && `It was mailed without its files. --save-files ${reference} takes them out.`;
    // Indented, so that no visitor's line passes for a heading.
    yield `${replaceControls([heading, file, problem, unsent, suspect && `Suspected spam: ${suspect}`, text].filter(Boolean).join("\n")).replaceAll("\n", "\n    ")}\n\n`;
  }
  const waiting = counts.pending + counts["set aside"];
  const total = counts.delivered + waiting;
  yield total
    ? `${formatCount(total, "inquiry", "inquiries")}, ${waiting} not delivered.\n`
    : "No inquiries.\n";
  if (counts["set aside"]) yield `${counts["set aside"]} set aside. --send-again mails them once more.\n`;
};

const asJson: Format = async function* (inquiries) {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  let isFirst = true;
  for await (const inquiry of inquiries) {
    const entry = JSON.stringify([inquiry], null, 2).slice(1, -2);
    yield (isFirst ? "[" : ",") + entry.replace(terminalCommands, escape);
    isFirst = false;
  }
  yield isFirst ? "[]\n" : "\n]\n";
};

const columns = [
  "id",
  "received",
  "delivered",
  "name",
  "company",
  "email",
  "text",
  "file",
  "reference",
  "form",
  "attachments",
  "suspect",
] as const;

/**
 * A spreadsheet that splits at semicolons or tabs does not see the quotes. For it, a cell also starts after each of
 * those and after each line break.
 */
const formulaStart = /(?<=^|[;\t\n])(?=(?:[^\S\t\n]|")*[=+\-@＝＋－＠])/g;

/** A spreadsheet reads a cell that starts with an apostrophe as text. */
function csvCell(value: string | string[] | boolean): string {
  const text = replaceControls([value].flat().join("; ")).replace(formulaStart, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

const asCsv: Format = async function* (inquiries) {
  // Excel needs the byte-order mark to read accents.
  yield `\ufeff${columns.join()}\r\n`;
  for await (const inquiry of inquiries)
    yield `${columns.map((column) => csvCell(inquiry[column])).join()}\r\n`;
};

export const inquiryFormats = { text: asText, json: asJson, csv: asCsv };
