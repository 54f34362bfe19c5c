// What a published site was made from, by which the next run knows whether there is anything to do.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../build/package-files.ts";
import { shortHash } from "../../build/short-hash.ts";
import { isRecord, tryParseJson } from "../../model/content/json.ts";

export interface Stamp {
  commit: string;
  /** Stands for the engine and the build's settings. */
  tools: string;
  /** The moments between which the site's clock shows the day that it was built for. */
  from: number;
  until: number;
}

/** The build writes it, so a later `labsite build` into that folder deletes it. */
export const stampAddress = "/.labsite-published.json";

export function presentTools(): string {
  const settings = Object.entries(process.env).filter(
    ([name, value]) => value && /^(SITE_URL|BASE_PATH|BUILD_DATE|API_\w+|VIDEO_URL\w*)$/.test(name),
  );
  // The bundled files have a hash in their names.
  const engine = readdirSync(packageFile("lib"), { recursive: true, encoding: "utf8" });
  return shortHash(JSON.stringify([settings.map(String).toSorted(), engine.toSorted()]));
}

export function readRecord(file: string): Record<string, unknown> {
  const record = existsSync(file) && tryParseJson(readFileSync(file, "utf8"));
  return isRecord(record) ? record : {};
}

/** The commit that a folder was published from, and whether a build of it would come out the same now. */
export function readStamp(out: string): { commit?: string; isFresh: boolean } {
  const { commit, tools, from, until } = readRecord(join(out, stampAddress));
  const now = Date.now();
  return {
    commit: typeof commit === "string" ? commit : undefined,
    isFresh: tools === presentTools() && Number(from) <= now && now < Number(until),
  };
}
