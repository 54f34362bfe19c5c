import { statSync } from "node:fs";
import { counted } from "../../core/phrasing.ts";
import { deleteDeliveredBefore } from "../../server/inquiries/archive.ts";
import { listInquiries } from "../../server/inquiries/listing.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { inquiryFormats } from "../inquiry-formats.ts";

export const help = `Usage: labsite inquiries [--data DIR] [--format text|json|csv]
       labsite inquiries [--data DIR] --delete-delivered-before DATE

Lists the stored inquiries, oldest first, and says whether each was delivered.

  --data DIR                       Where they are stored (default: data)
  --format text|json|csv           How to print them (default: text)
  --delete-delivered-before DATE   Delete the delivered ones that came in before this day,
                                   written as 2025-03-31, in UTC. Others are never deleted.`;

function dayOf(text: string): Date {
  const day = new Date(`${text}T00:00:00Z`);
  // Date reads 30 February as a day in March.
  if (Number.isNaN(day.getTime()) || day.toISOString().slice(0, 10) !== text) {
    throw new UsageError(`--delete-delivered-before takes a date such as 2025-03-31, not '${text}'.`);
  }
  return day;
}

/** A mistyped folder must not pass for one with no inquiries. The default one appears with the first start. */
function dataFolder(given: string | undefined): string {
  if (given === undefined) return "data";
  if (statSync(given, { throwIfNoEntry: false })?.isDirectory()) return given;
  throw new Error(`There is no folder '${given}'. Give --data the folder that \`labsite serve\` uses.`);
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    data: { type: "string" },
    format: { type: "string" },
    "delete-delivered-before": { type: "string" },
  });
  const { data, format, "delete-delivered-before": before } = values;
  if (before === undefined) {
    const print = inquiryFormats[choiceOf("format", format ?? "text", ["text", "json", "csv"])];
    process.stdout.write(print(await listInquiries(dataFolder(data))));
    return 0;
  }

  if (format) throw new UsageError("--format goes with a listing. Export first, then delete.");
  const day = dayOf(before);
  const count = await deleteDeliveredBefore(dataFolder(data), day);
  console.log(`Deleted ${counted(count, "delivered inquiry", "delivered inquiries")} from before ${before}.`);
  return 0;
}
