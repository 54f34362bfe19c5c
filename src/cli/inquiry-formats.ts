import { counted } from "../core/phrasing.ts";
import type { StoredInquiry } from "../server/inquiries/listing.ts";

/** Control characters command a terminal, and direction overrides reorder what it shows. */
const terminalCommands = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

const printable = (text: string): string => text.replace(terminalCommands, "\ufffd");

function asText(inquiries: StoredInquiry[]): string {
  if (!inquiries.length) return "No inquiries.\n";
  const entries = inquiries.map(({ received, delivered, name, company, text, file }) => {
    const time = `${received.slice(0, 16).replace("T", " ")} UTC`;
    const heading = `${time}  ${delivered ? "delivered" : "pending  "}  ${name}, ${company}`;
    // Indented, so that no visitor's line passes for a heading.
    return printable([heading, file, text].join("\n")).replaceAll("\n", "\n    ");
  });
  const pending = inquiries.filter(({ delivered }) => !delivered).length;
  const total = counted(inquiries.length, "inquiry", "inquiries");
  return `${entries.join("\n\n")}\n\n${total}, ${pending} not delivered.\n`;
}

function asJson(inquiries: StoredInquiry[]): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(inquiries, null, 2).replace(terminalCommands, escape)}\n`;
}

const columns: (keyof StoredInquiry)[] = [
  "id",
  "received",
  "delivered",
  "name",
  "company",
  "email",
  "text",
  "file",
];

/** A spreadsheet reads a cell that starts with an apostrophe as text. */
function csvCell(value: string | boolean): string {
  const text = printable(String(value)).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

function asCsv(inquiries: StoredInquiry[]): string {
  const rows = inquiries.map((inquiry) => columns.map((column) => csvCell(inquiry[column])));
  // Excel needs the byte-order mark to read accents.
  return `\ufeff${[columns, ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}

export const inquiryFormats = { text: asText, json: asJson, csv: asCsv };
