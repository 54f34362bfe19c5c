import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { openInquiry, type StoredInquiry } from "./listing.ts";
import { deleteNote } from "./notes.ts";

/** A visitor chose the name, so it must lead nowhere else, and be one that any system can hold. */
export function safeFileName(name: string): string {
  const letters = [...name.replace(/[\p{Cc}\p{Cf}/\\:*?"<>|]/gu, "_")];
  while (Buffer.byteLength(letters.join("")) > 240) letters.shift();
  return letters.join("");
}

/** Writes an inquiry's files into `folder`, numbered since two may share a name. Resolves to their paths. */
export async function saveFiles(data: string, inquiry: StoredInquiry, folder: string): Promise<string[]> {
  const { files = [] } = (await openInquiry(data, inquiry.id)) ?? {};
  await mkdir(folder, { mode: 0o700 });
  const saved: string[] = [];
  for (const [index, { name, read }] of files.entries()) {
    const path = join(folder, `${index + 1}-${safeFileName(name)}`);
    await writeFile(path, read(), { mode: 0o600, flush: true });
    saved.push(path);
  }
  if (inquiry.filesNotMailed) await deleteNote(data, inquiry.id);
  return saved;
}
