import { formatCount } from "../core/problems/phrasing.ts";
import type { StoredInquiry } from "../server/inquiries/listing.ts";
import { csvHead, csvLine, displayCommands, replaceControls } from "../server/inquiries/safe-text.ts";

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
    yield (isFirst ? "[" : ",") + entry.replace(displayCommands, escape);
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

const asCsv: Format = async function* (inquiries) {
  yield csvHead(columns);
  for await (const inquiry of inquiries) yield csvLine(columns.map((column) => inquiry[column]));
};

export const inquiryFormats = { text: asText, json: asJson, csv: asCsv };
