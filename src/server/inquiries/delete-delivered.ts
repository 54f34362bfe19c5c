import { receivedAt, storedIds } from "./archive.ts";
import { deleteInquiry } from "./erasure.ts";
import { readNote } from "./notes.ts";

/** Deletes delivered inquiries from before `time`, except those that hold the only copy of their files. */
export async function deleteDeliveredBefore(
  data: string,
  time: Date,
): Promise<Record<"deleted" | "spared", string[]>> {
  const deleted: string[] = [];
  const spared: string[] = [];
  for (const id of (await storedIds(data, "delivered")).filter((each) => receivedAt(each) < time)) {
    const { filesNotMailed } = await readNote(data, id);
    if (!filesNotMailed) await deleteInquiry(data, id);
    (filesNotMailed ? spared : deleted).push(id);
  }
  return { deleted, spared };
}
