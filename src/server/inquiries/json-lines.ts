// Files that are only added to, one record on each line, so that two writers lose nothing.
import { appendFile, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { isRecord, tryParseJson } from "../../model/content/json.ts";
import { ignoreMissing } from "./archive.ts";
import { makePrivateFolder, syncFolder } from "./durable-files.ts";

/** Each starts with a line break, so that one that a crash has cut off spoils no other. */
export async function appendRecords(file: string, records: object[]): Promise<void> {
  await makePrivateFolder(dirname(file));
  await appendFile(file, records.map((record) => `\n${JSON.stringify(record)}`).join(""), {
    mode: 0o600,
    flush: true,
  });
  await syncFolder(dirname(file));
}

export async function readRecords(file: string): Promise<Record<string, unknown>[]> {
  const text = (await readFile(file, "utf8").catch(ignoreMissing)) ?? "";
  return text.split("\n").filter(Boolean).map(tryParseJson).filter(isRecord);
}
