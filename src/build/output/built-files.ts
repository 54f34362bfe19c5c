// Which files of a folder a build wrote. No other may ever be deleted or written over.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isList, tryParseJson } from "../../model/content/json.ts";

/** The file in which a build lists the addresses that it wrote. */
export const recordAddress = "/.labsite-files.json";

/** Every file below a folder, by its address. */
export function addressesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll("\\", "/")}`);
}

/** The addresses that the last build recorded, or undefined if the folder holds no build. */
export function builtFiles(folder: string): Set<string> | undefined {
  const file = join(folder, recordAddress);
  const record = existsSync(file) && tryParseJson(readFileSync(file, "utf8"));
  if (!isList(record)) return undefined;
  const addresses = record.filter((address) => typeof address === "string");
  return new Set(addresses.filter((address) => !/(^|[/\\])\.\.([/\\]|$)/.test(address)));
}
