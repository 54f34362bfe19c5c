// A page that was opened before the last build still asks for its own scripts, labels and pictures.
import { isRecord, tryParseJson } from "../content/json.ts";

/** Says until when each file that the site no longer uses stays. A first build has no such record. */
export const keptRecordAddress = "/.labsite-kept.json";

/** Times in milliseconds, by address. */
export type KeptFiles = Map<string, number>;

export const keptRecordOf = (kept: KeptFiles): string =>
  JSON.stringify(Object.fromEntries([...kept].map(([address, until]) => [address, new Date(until)])));

export function keptFilesIn(record: string): KeptFiles {
  const value = tryParseJson(record);
  const entries = Object.entries(isRecord(value) ? value : {});
  return new Map(entries.map(([address, until]) => [address, Date.parse(String(until)) || 0]));
}
