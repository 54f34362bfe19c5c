import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { isRecord } from "../model/content/json.ts";

export type Database = Sqlite.Database;

export const staffFolderIn = (data: string): string => join(data, "staff");

/** Opens a file of the staff's folder. A command may use it while the server does. */
export function openDatabase(data: string, name: string): Database {
  mkdirSync(staffFolderIn(data), { recursive: true, mode: 0o700 });
  const file = join(staffFolderIn(data), name);
  closeSync(openSync(file, "a", 0o600));
  const database = new Sqlite(file);
  database.exec("PRAGMA busy_timeout = 5000; PRAGMA secure_delete = ON");
  return database;
}

/** Small records of one kind, by their keys. */
export class Records<Value extends object> {
  readonly #database: Database;
  readonly #kind: string;

  constructor(database: Database, kind: string) {
    this.#database = database;
    this.#kind = kind;
    database.exec(
      "CREATE TABLE IF NOT EXISTS record (kind TEXT, key TEXT, value TEXT, PRIMARY KEY (kind, key))",
    );
  }

  all(): Map<string, Value> {
    const rows = this.#database.prepare("SELECT key, value FROM record WHERE kind = ?").all(this.#kind);
    return new Map(rows.filter(isRecord).map(({ key, value }) => [String(key), JSON.parse(String(value))]));
  }

  get(key: string): Value | undefined {
    const row = this.#database
      .prepare("SELECT value FROM record WHERE kind = ? AND key = ?")
      .get(this.#kind, key);
    return isRecord(row) ? JSON.parse(String(row.value)) : undefined;
  }

  set(key: string, value: Value): void {
    this.#database
      .prepare("REPLACE INTO record VALUES (?, ?, ?)")
      .run(this.#kind, key, JSON.stringify(value));
  }

  /** Keeps a value that another process has stored first. */
  getOrSet(key: string, value: Value): Value {
    if (!this.get(key))
      this.#database
        .prepare("INSERT OR IGNORE INTO record VALUES (?, ?, ?)")
        .run(this.#kind, key, JSON.stringify(value));
    return this.get(key) ?? value;
  }

  delete(key: string): void {
    this.#database.prepare("DELETE FROM record WHERE kind = ? AND key = ?").run(this.#kind, key);
  }
}
