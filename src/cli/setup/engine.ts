// Each engine has a folder of its own, so that an upgrade never touches the one that is running.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { packEngine } from "../../build/pack-engine.ts";
import { packageFile } from "../../build/package-files.ts";
import { digestOf, digestOfFolder, textIfPresent } from "./files.ts";
import { type Machine, outputOrThrow } from "./machine.ts";
import type { ServerPaths } from "./paths.ts";
import type { SetupStep } from "./step.ts";

/** Where the engine that runs this command belongs. A checkout and a package made from it give the same. */
export function folderForThisEngine({ engines }: ServerPaths): string {
  const { version, dependencies } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const code = ["bin", "deploy", "lib", "schemas", "src", "wording"].map((name) =>
    digestOfFolder(packageFile(name)),
  );
  return join(engines, `${version}-${digestOf([JSON.stringify(dependencies), ...code])}`);
}

export const programIn = (engine: string): string => join(engine, "node_modules/labsite/bin/labsite.js");

/** The engine that the service is set to run. */
export function engineInService({ unit, engines }: ServerPaths): string | undefined {
  const name = /\/engines\/([^/\s]+)\/node_modules\//.exec(textIfPresent(unit) ?? "")?.[1];
  return name && join(engines, name);
}

export function engineStep(machine: Machine, engine: string): SetupStep | undefined {
  if (existsSync(programIn(engine))) return undefined;
  return {
    says: `Install the engine in ${engine}`,
    async run() {
      const draft = join(machine.paths.engines, "draft");
      for (const folder of [draft, engine]) rmSync(folder, { recursive: true, force: true });
      mkdirSync(draft, { recursive: true });
      await packEngine(join(draft, "labsite.tgz"));
      const manifest = { private: true, dependencies: { labsite: "file:labsite.tgz" } };
      writeFileSync(join(draft, "package.json"), JSON.stringify(manifest));
      // No package needs its install script, which would run as root.
      const install = ["npm", "install", "--prefix", draft, "--ignore-scripts", "--no-audit", "--no-fund"];
      outputOrThrow(await machine.run(install), "The engine's packages could not be installed.");
      renameSync(draft, engine);
    },
  };
}

/** The engine before stays, so that its own setup can bring it back. */
export function deleteEnginesExcept({ engines }: ServerPaths, kept: string[]): void {
  for (const name of readdirSync(engines).filter((each) => !kept.some((engine) => basename(engine) === each)))
    rmSync(join(engines, name), { recursive: true, force: true });
}
