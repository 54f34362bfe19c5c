import { readFileSync } from "node:fs";
import major from "semver/functions/major.js";
import satisfies from "semver/functions/satisfies.js";
import { packageFile } from "../../build/package-files.ts";

const admittedVersions = (): string =>
  JSON.parse(readFileSync(packageFile("package.json"), "utf8")).engines.node;

export function assertNodeSuits(version: string | undefined): void {
  // Before Node 20, this program cannot even find its own package.json.
  if (version && major(version) >= 20 && satisfies(version, admittedVersions())) return;
  throw new Error(
    `The service needs a newer Node, installed for the whole system, and this server has ${version ?? "none"}. ` +
      "Debian 12's is too old. On Debian 13, run: apt-get install nodejs npm",
  );
}
