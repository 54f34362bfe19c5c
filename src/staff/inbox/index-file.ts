// The inbox's index. All that it holds comes from the inquiries' files, so it can be deleted at any time.
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "../../model/content/json.ts";
import { allStoredIds, isStored } from "../../server/inquiries/archive.ts";
import { errorCode } from "../../server/log.ts";
import { type Database, openDatabase, staffFolderIn } from "../database.ts";

const fileName = "inbox-index.db";

/** Raise it whenever a row is made in another way. */
const layoutVersion = 1;

const layout = `
  DROP TABLE IF EXISTS inquiry;
  CREATE TABLE inquiry (id TEXT PRIMARY KEY, form TEXT, progress TEXT, isSpam INTEGER, asked TEXT, summary TEXT, words TEXT);
  CREATE INDEX listing ON inquiry (id, form, progress, isSpam);
  PRAGMA user_version = ${layoutVersion}`;

export const isDamagedIndex = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(String(errorCode(error)));

export function deleteIndex(data: string): void {
  for (const ending of ["", "-journal"])
    rmSync(join(staffFolderIn(data), fileName + ending), { force: true });
}

/** Changes when the file is deleted or replaced. */
export function indexStamp(data: string): string {
  const { ino, birthtimeMs } = statSync(join(staffFolderIn(data), fileName), { throwIfNoEntry: false }) ?? {};
  return `${ino} ${birthtimeMs}`;
}

export function openIndex(data: string): Database {
  const database = openDatabase(data, fileName);
  const stored = database.prepare("PRAGMA user_version").get();
  if (!isRecord(stored) || stored.user_version !== layoutVersion) database.exec(`${layout}; VACUUM`);
  return database;
}

export const indexedIds = (database: Database): string[] =>
  database.prepare("SELECT id FROM inquiry").pluck().all().map(String);

/** A deleted row can leave pieces in the file, so the file is written afresh. */
export function dropRows(database: Database, ids: string[]): void {
  if (ids.length === 0) return;
  database
    .prepare("DELETE FROM inquiry WHERE id IN (SELECT value FROM json_each(?))")
    .run(JSON.stringify(ids));
  database.exec("VACUUM");
}

/** For a command that has deleted inquiries, whether or not the server runs. */
export async function dropDeleted(data: string): Promise<void> {
  const stored = new Set(await allStoredIds(data));
  try {
    const database = openIndex(data);
    dropRows(
      database,
      indexedIds(database).filter((id) => !stored.has(id) && !isStored(data, id)),
    );
    database.close();
  } catch {
    // It is damaged, or the disk has no room to write it afresh.
    deleteIndex(data);
  }
}
