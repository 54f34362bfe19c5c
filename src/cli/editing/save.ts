import { join } from "node:path";
import { HTTPException } from "hono/http-exception";
import {
  bytesIn,
  type FileWrite,
  ChangedMeanwhile,
  changeFiles,
  isContentFile,
} from "../../build/change-files.ts";
import { blobId } from "../../core/read/blob-id.ts";
import type { FileChange } from "../../model/api/editor.ts";
import { isList, isRecord } from "../../model/content/json.ts";

const isChange = (value: unknown): value is FileChange =>
  isRecord(value) &&
  typeof value.path === "string" &&
  [value.was, value.data].every((part) => part === undefined || typeof part === "string");

export function parseChanges(body: unknown): FileChange[] {
  if (isList(body) && body.every(isChange)) return body;
  throw new HTTPException(400, { message: "This is not a list of changes." });
}

/** Writes all the changes or none, and none if one of the files is no longer what the editor read. */
export async function saveChanges(folder: string, posted: FileChange[]): Promise<void> {
  try {
    const changes: FileWrite[] = [];
    for (const { path, was, data } of posted) {
      if (!isContentFile(folder, path))
        throw new HTTPException(403, { message: `${path} is not a file of the content.` });
      const before = bytesIn(join(folder, path));
      if (was !== (before && (await blobId(before)))) throw new ChangedMeanwhile(path);
      changes.push({ path, before, after: data === undefined ? undefined : Buffer.from(data, "base64") });
    }
    changeFiles(folder, changes);
  } catch (error) {
    throw error instanceof ChangedMeanwhile ? new HTTPException(409, { message: error.message }) : error;
  }
}
