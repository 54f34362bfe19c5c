import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { HTTPException } from "hono/http-exception";
import { patientRename } from "../../build/output/patient-rename.ts";
import { liesWithin } from "../../build/real-path.ts";
import { blobId } from "../../core/blob-id.ts";
import { isContentPath } from "../../core/file-source.ts";
import type { FileChange } from "../../model/editor.ts";
import { isList, isRecord } from "../../model/json.ts";

const isChange = (value: unknown): value is FileChange =>
  isRecord(value) &&
  typeof value.path === "string" &&
  [value.was, value.data].every((part) => part === undefined || typeof part === "string");

export function changesIn(body: unknown): FileChange[] {
  if (isList(body) && body.every(isChange)) return body;
  throw new HTTPException(400, { message: "This is not a list of changes." });
}

function fileAt(folder: string, path: string): string {
  const file = join(folder, path);
  const isInside = isContentPath(path) && liesWithin(file, folder);
  if (isInside && lstatSync(file, { throwIfNoEntry: false })?.isFile() !== false) return file;
  throw new HTTPException(403, { message: `${path} is not a file of the content.` });
}

const bytesIn = (file: string): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);

/** Writes all the changes or none, and none if one of the files is no longer what the editor read. */
export async function save(folder: string, changes: FileChange[]): Promise<void> {
  const files = changes.map((change) => {
    const file = fileAt(folder, change.path);
    return { ...change, file, found: bytesIn(file), copy: join(dirname(file), `.${basename(file)}.saving`) };
  });
  const ids = await Promise.all(files.map(({ found }) => found && blobId(found)));
  // From here on nothing waits, so no other save can come in between.
  try {
    for (const { file, found, copy, data } of files) {
      if (data === undefined) continue;
      mkdirSync(dirname(file), { recursive: true });
      rmSync(copy, { force: true });
      writeFileSync(copy, data, {
        encoding: "base64",
        flag: "wx",
        flush: true,
        mode: found && lstatSync(file).mode,
      });
    }
    const changed = files.find(({ file, found, was }, index) => {
      const now = bytesIn(file);
      return was !== ids[index] || (now && found ? !now.equals(found) : now !== found);
    });
    if (changed)
      throw new HTTPException(409, { message: `${changed.path} has just been changed. Save again.` });
    // Deleted first, since a new name may differ from the old one only in capitals.
    for (const { file, data } of files) if (data === undefined) rmSync(file, { force: true });
    for (const { file, copy, data } of files) if (data !== undefined) patientRename(copy, file);
  } finally {
    for (const { copy } of files) rmSync(copy, { force: true });
  }
}
