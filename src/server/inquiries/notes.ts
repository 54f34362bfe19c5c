import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { inquiryFolder, newTempFile } from "./archive.ts";
import { makePrivateFolder, writePrivateFile } from "./durable-files.ts";

/** What is known of an inquiry whose delivery has not gone smoothly. Most have none. */
export interface DeliveryNote {
  /** The recipients who have it, and must not get it again. */
  accepted?: string[];
  /** Why it was set aside. */
  reason?: string;
  /** A digest of the mail settings under which the mail server refused it. */
  refusedUnder?: string;
  /** Someone got the mail without its files, and nobody has saved them since. */
  filesNotMailed?: boolean;
}

const noteFile = (data: string, id: string): string => join(inquiryFolder(data, "notes"), `${id}.json`);

/** A note that is lost only means that someone may get the mail twice. */
export const readNote = (data: string, id: string): Promise<DeliveryNote> =>
  readFile(noteFile(data, id), "utf8")
    .then((json): DeliveryNote => ({ ...JSON.parse(json) }))
    .catch(() => ({}));

export async function writeNote(data: string, id: string, note: DeliveryNote): Promise<void> {
  await makePrivateFolder(inquiryFolder(data, "notes"));
  await writePrivateFile(noteFile(data, id), newTempFile(data), () => Buffer.from(JSON.stringify(note)));
}

export const deleteNote = (data: string, id: string): Promise<void> =>
  rm(noteFile(data, id), { force: true });
