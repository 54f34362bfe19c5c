import { rm } from "node:fs/promises";
import { join } from "node:path";
import { ignoreMissing, inquiryFile, inquiryFolder, inquiryStates, isStored } from "./archive.ts";
import { syncFolder } from "./durable-files.ts";
import { appendRecords, readRecords } from "./json-lines.ts";
import { deleteNote } from "./notes.ts";
import { referenceOf } from "./reference.ts";

export type Erasure = Record<"reference" | "at" | "by", string>;

const erasuresFile = (data: string): string => join(data, "inquiries", "erased.jsonl");

/** What staff have done about an inquiry. */
export const handlingFile = (data: string, id: string): string =>
  join(inquiryFolder(data, "handling"), `${id}.jsonl`);

/** Deletes an inquiry with all that is kept beside it. The mail goes last, so that a crash leaves nothing that cannot be found. */
export async function deleteInquiry(data: string, id: string): Promise<void> {
  await rm(handlingFile(data, id), { force: true });
  await deleteNote(data, id);
  // The courier may be moving it just now.
  while (isStored(data, id))
    for (const state of inquiryStates) await rm(inquiryFile(data, state, id), { force: true });
}

/** Whether they were mailed or not. Gives the ids of those that were there. The staff's index is its caller's to clear. */
export async function eraseInquiries(data: string, ids: string[], by: string): Promise<string[]> {
  const erased: string[] = [];
  try {
    for (const id of ids) {
      if (!isStored(data, id)) continue;
      await deleteInquiry(data, id);
      erased.push(id);
    }
  } finally {
    for (const folder of [...inquiryStates, "handling"] as const)
      await syncFolder(inquiryFolder(data, folder)).catch(ignoreMissing);
    const at = new Date().toISOString();
    if (erased.length > 0)
      await appendRecords(
        erasuresFile(data),
        erased.map((id): Erasure => ({ reference: referenceOf(id), at, by })),
      );
  }
  return erased;
}

/** Newest first. */
export const listErasures = async (data: string): Promise<Erasure[]> =>
  (await readRecords(erasuresFile(data)))
    .map(({ reference, at, by }) => ({ reference: String(reference), at: String(at), by: String(by) }))
    .toReversed();
