import { existsSync, statSync } from "node:fs";
import { userInfo } from "node:os";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { formatCount } from "../../core/problems/phrasing.ts";
import { allStoredIds, moveInquiry, storedIds } from "../../server/inquiries/archive.ts";
import { deleteDeliveredBefore } from "../../server/inquiries/delete-delivered.ts";
import { eraseInquiries } from "../../server/inquiries/erasure.ts";
import { listInquiries } from "../../server/inquiries/listing.ts";
import { isReferenceOf, referenceOf } from "../../server/inquiries/reference.ts";
import { saveFiles } from "../../server/inquiries/save-files.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";
import { inquiryFormats } from "../inquiry-formats.ts";

export const help = `Usage: labsite inquiries [--data DIR] [--format text|json|csv] [--search TEXT]
       labsite inquiries [--data DIR] --send-again ID|all
       labsite inquiries [--data DIR] --save-files REFERENCE
       labsite inquiries [--data DIR] --erase REFERENCE
       labsite inquiries [--data DIR] --delete-delivered-before DATE

Lists the stored inquiries, oldest first, and says whether each was delivered.

  --data DIR                       Where they are stored (default: data)
  --format text|json|csv           How to print them (default: text)
  --search TEXT                    List only the one with this reference, or those with these words
  --send-again ID|all              Have the server mail one that was set aside, or all of those
  --save-files REFERENCE           Write its files into a new folder here, named after the reference
  --erase REFERENCE                Erase it with its files and notes, mailed or not. Only a record of that stays
  --delete-delivered-before DATE   Delete the delivered ones that came in before this day,
                                   written as 2025-03-31, in UTC. Others are never deleted,
                                   nor is one whose files were neither mailed nor saved.`;

function parseDay(text: string): Date {
  const day = new Date(`${text}T00:00:00Z`);
  // Date reads 30 February as a day in March.
  if (Number.isNaN(day.getTime()) || day.toISOString().slice(0, 10) !== text)
    throw new UsageError(`--delete-delivered-before takes a date such as 2025-03-31, not '${text}'.`);
  return day;
}

/** A mistyped folder must not pass for one with no inquiries. The default one appears with the first start. */
function dataFolder(given: string | undefined): string {
  if (given === undefined) return "data";
  if (statSync(given, { throwIfNoEntry: false })?.isDirectory()) return given;
  throw new Error(`There is no folder '${given}'. Give --data the folder that \`labsite serve\` uses.`);
}

/** Takes an id, a reference, or the file's name as the listing shows it. */
async function sendAgain(data: string, wanted: string): Promise<number> {
  const ids = (await storedIds(data, "set-aside")).filter(
    (id) => wanted === "all" || id === basename(wanted, ".eml") || isReferenceOf(id, wanted),
  );
  if (ids.length === 0 && wanted !== "all") throw new Error(`No inquiry called '${wanted}' is set aside.`);
  for (const id of ids) await moveInquiry(data, id, "set-aside", "pending");
  return ids.length;
}

async function saveFilesOf(data: string, wanted: string): Promise<string[]> {
  for await (const inquiry of listInquiries(data, wanted)) {
    const { id, reference, attachments } = inquiry;
    if (!isReferenceOf(id, wanted)) break;
    if (attachments.length === 0) throw new Error(`${reference} came with no files.`);
    if (existsSync(reference)) throw new Error(`'${reference}' is here already. Move it away first.`);
    return saveFiles(data, inquiry, reference);
  }
  throw new Error(`No inquiry has the reference '${wanted}'.`);
}

/** The inbox's index holds the words of each inquiry. Where there is none, nothing of the staff's is loaded. */
async function clearFromIndex(data: string): Promise<void> {
  if (existsSync(join(data, "staff")))
    await (await import("../../staff/inbox/index-file.ts")).dropDeleted(data);
}

async function erase(data: string, wanted: string): Promise<string> {
  const ids = (await allStoredIds(data)).filter(
    (id) => id === basename(wanted, ".eml") || isReferenceOf(id, wanted),
  );
  if (ids.length > 1)
    throw new Error(`Several inquiries have that reference. Name one of them:\n${ids.join("\n")}`);
  const [erased] = await eraseInquiries(
    data,
    ids,
    `${process.env.SUDO_USER ?? userInfo().username}, on the command line`,
  );
  // Also when it is gone already, as an earlier try may have been cut short.
  await clearFromIndex(data);
  if (!erased) throw new Error(`No inquiry has the reference '${wanted}'.`);
  return `Erased ${referenceOf(erased)}. Copies that were mailed, downloaded or backed up are beyond reach.`;
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    data: { type: "string" },
    format: { type: "string" },
    search: { type: "string" },
    "send-again": { type: "string" },
    "save-files": { type: "string" },
    erase: { type: "string" },
    "delete-delivered-before": { type: "string" },
  });
  const { data, format, search, "send-again": wanted, "delete-delivered-before": before } = values;
  if (values.erase !== undefined) {
    if (format ?? search ?? wanted ?? before ?? values["save-files"])
      throw new UsageError("--erase goes with --data alone.");
    console.log(await erase(dataFolder(data), values.erase));
    return 0;
  }
  if (values["save-files"] !== undefined) {
    if (format ?? search ?? wanted ?? before) throw new UsageError("--save-files goes with --data alone.");
    console.log((await saveFilesOf(dataFolder(data), values["save-files"])).join("\n"));
    return 0;
  }
  if (wanted !== undefined) {
    if (format ?? search ?? before) throw new UsageError("--send-again goes with --data alone.");
    const count = await sendAgain(dataFolder(data), wanted);
    console.log(`Put back ${formatCount(count, "inquiry", "inquiries")}. The server mails what is pending.`);
    return 0;
  }
  if (before === undefined) {
    const print = inquiryFormats[choiceOf("format", format ?? "text", ["text", "json", "csv"])];
    await pipeline(print(listInquiries(dataFolder(data), search)), process.stdout, { end: false });
    return 0;
  }

  if (search) throw new UsageError("--search goes with a listing.");
  if (format) throw new UsageError("--format goes with a listing. Export first, then delete.");
  const day = parseDay(before);
  const { deleted, spared } = await deleteDeliveredBefore(dataFolder(data), day);
  await clearFromIndex(dataFolder(data));
  console.log(
    `Deleted ${formatCount(deleted.length, "delivered inquiry", "delivered inquiries")} from before ${before}.`,
  );
  for (const reference of spared.map(referenceOf))
    console.log(`Kept ${reference}, whose files were not mailed. Run --save-files ${reference} first.`);
  return 0;
}
