import { unlink } from "node:fs/promises";
import { fileOf, ignoreMissing, receivedAt, storedIds } from "./archive.ts";
import { readNote } from "./notes.ts";

/** Resolves to the ids of both kinds. One that holds the only copy of its files is spared. */
export async function deleteDeliveredBefore(
  data: string,
  time: Date,
): Promise<Record<"deleted" | "spared", string[]>> {
  const deleted: string[] = [];
  const spared: string[] = [];
  for (const id of (await storedIds(data, "delivered")).filter((each) => receivedAt(each) < time)) {
    const { filesNotMailed } = await readNote(data, id);
    if (!filesNotMailed) await unlink(fileOf(data, "delivered", id)).catch(ignoreMissing);
    (filesNotMailed ? spared : deleted).push(id);
  }
  return { deleted, spared };
}
