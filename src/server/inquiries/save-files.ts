import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import PostalMime from "postal-mime";
import type { StoredInquiry } from "./listing.ts";
import { deleteNote } from "./notes.ts";

/** A visitor chose the name, so it must lead nowhere else, and be one that any system can hold. */
function safeName(name: string): string {
  const letters = [...name.replace(/[\p{Cc}/\\:*?"<>|]/gu, "_")];
  while (Buffer.byteLength(letters.join("")) > 240) letters.shift();
  return letters.join("");
}

/** Writes an inquiry's files into `folder`, numbered since two may share a name. Resolves to their paths. */
export async function saveFiles(data: string, inquiry: StoredInquiry, folder: string): Promise<string[]> {
  const { attachments } = await PostalMime.parse(await readFile(inquiry.file));
  await mkdir(folder, { mode: 0o700 });
  const saved: string[] = [];
  for (const [index, { filename, content }] of attachments.entries()) {
    const path = join(folder, `${index + 1}-${safeName(filename ?? "")}`);
    const bytes = typeof content === "string" ? content : new Uint8Array(content);
    await writeFile(path, bytes, { mode: 0o600, flush: true });
    saved.push(path);
  }
  if (inquiry.filesNotMailed) await deleteNote(data, inquiry.id);
  return saved;
}
