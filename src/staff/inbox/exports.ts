// Each is written piece by piece, so that no number of inquiries fills the memory.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Zip, ZipPassThrough } from "fflate";
import { itemText } from "../../model/inquiry/letter.ts";
import { onSiteClock } from "../../model/time/calendar.ts";
import { type OpenedInquiry, openInquiry } from "../../server/inquiries/listing.ts";
import { csvHead, csvLine } from "../../server/inquiries/safe-text.ts";
import { safeFileName } from "../../server/inquiries/save-files.ts";
import type { Desk } from "./desk.ts";
import { senderName } from "./frame.tsx";
import { progressNames, readHandling } from "./handling.ts";
import { languageName, recordIn } from "./reading.ts";

async function* openEach({ services }: Desk, ids: string[]): AsyncGenerator<OpenedInquiry> {
  for (const id of ids) {
    await nextTurn();
    const opened = await openInquiry(services.data, id);
    if (opened) yield opened;
  }
}

export function streamOf(pieces: AsyncIterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await pieces.next();
      return done ? stream.close() : stream.enqueue(value);
    },
  });
}

const columns = [
  "Reference",
  "Received",
  "Form",
  "State",
  "Taken by",
  "Name",
  "Company",
  "E-mail",
  "Language",
  "Urgent",
  "Asked for",
  "Files",
  "Text",
  "Notes",
];

export async function* inquiriesAsCsv(desk: Desk, ids: string[]): AsyncGenerator<Uint8Array> {
  yield Buffer.from(csvHead(columns));
  for await (const opened of openEach(desk, ids)) {
    const [{ id, reference, received, form, name, company, email, attachments, text }, { manifest }] = [
      opened.inquiry,
      desk,
    ];
    const [{ language, isUrgent, items }, { progress, taken, acts }] = [
      recordIn(opened, manifest),
      await readHandling(desk.services.data, id),
    ];
    const time = onSiteClock(desk.calendar, new Date(received)).toISOString().slice(0, 16).replace("T", " ");
    const standing = [reference, time, desk.formTitle(form), progressNames[progress], taken?.by ?? ""];
    const request = [
      languageName(language),
      isUrgent ? "Yes" : "No",
      items.map((item) => itemText(item, manifest.inquiry)),
      attachments,
      text,
    ];
    const notes = acts.flatMap((act) => (act.text ? `${act.by}: ${act.text}` : [])).join("\n");
    yield Buffer.from(csvLine([...standing, name, company, email, ...request, notes]));
  }
}

/** What a person sent, for that person: a folder for each inquiry, with its words and its files. Staff's notes are not in it. */
export async function* inquiriesAsZip(desk: Desk, ids: string[]): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_error, piece) => pieces.push(piece));
  function add(name: string, bytes: Uint8Array): void {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  for await (const { inquiry, files } of openEach(desk, ids)) {
    const { reference, received, text } = inquiry;
    const folder = `${received.slice(0, 10)} ${reference}`;
    const words = [reference, desk.writeTime(received), senderName(inquiry), "", text, ""].join("\n");
    add(`${folder}/${reference}.txt`, Buffer.from(`\ufeff${words.replaceAll("\n", "\r\n")}`));
    for (const [index, { name, read }] of files.entries())
      add(`${folder}/${index + 1}-${safeFileName(name)}`, read());
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}
