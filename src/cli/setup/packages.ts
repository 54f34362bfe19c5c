import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "./machine.ts";
import type { SetupStep } from "./step.ts";

/** Debian's packages, each with a program that shows it is there. */
const programs = {
  "ca-certificates": "update-ca-certificates",
  caddy: "caddy",
  git: "git",
  npm: "npm",
  "openssh-client": "ssh-keygen",
};

const programFolders = ["usr/bin", "usr/sbin", "usr/local/bin"];

export function packagesStep({ paths, change }: Machine, usesCaddy: boolean): SetupStep | undefined {
  const missing = Object.entries(programs)
    .filter(([, program]) => !programFolders.some((folder) => existsSync(join(paths.root, folder, program))))
    .map(([name]) => name)
    .filter((name) => usesCaddy || name !== "caddy");
  if (missing.length === 0) return undefined;
  // A new server is often still installing its updates. A Caddyfile that is there already must stay.
  const options = ["-o", "DPkg::Lock::Timeout=300", "-o", "Dpkg::Options::=--force-confold"];
  return {
    says: `Install Debian's ${missing.join(", ")}`,
    async run() {
      await change(["apt-get", "update"]);
      await change(["apt-get", "install", "--yes", "--no-install-recommends", ...options, ...missing]);
    },
  };
}
