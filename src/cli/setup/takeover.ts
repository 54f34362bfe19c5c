// A server that was set up by hand, from deploy/labsite.service and a checkout in /srv/labsite.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseEnvironment } from "./environment-file.ts";
import { textIfPresent } from "./files.ts";
import type { Environment, Machine } from "./machine.ts";
import type { ServerPaths } from "./paths.ts";
import { runAsService } from "./service-user.ts";
import type { SetupStep } from "./step.ts";
import { isWrittenBySetup } from "./unit.ts";

export interface ManualInstall {
  content: string;
  builtSite: string;
  /** The service does the building from now on, so it needs these too. */
  buildSettings: Environment;
}

const startLinesIn = (unit: string): string[] =>
  unit.replaceAll("\\\n", " ").match(/^\s*ExecStart\s*=.*/gm) ?? [];

/** Such a file would win over the unit, and the old engine would run on unnoticed. */
function assertNoOtherStart({ unit }: ServerPaths): void {
  const folder = `${unit}.d`;
  const other = (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .find((path) => path.endsWith(".conf") && startLinesIn(textIfPresent(path) ?? "").length > 0);
  if (other) throw new Error(`${other} starts the service in its own way. Take ExecStart out of it first.`);
}

export function findManualInstall(paths: ServerPaths): ManualInstall | undefined {
  assertNoOtherStart(paths);
  const unit = textIfPresent(paths.unit);
  if (unit === undefined || isWrittenBySetup(unit)) return undefined;
  const option = (name: string): string | undefined =>
    new RegExp(`--${name}[ =]+(\\S+)`).exec(startLinesIn(unit).join(" "))?.[1];
  if (option("data")?.replace(/\/$/, "") !== "/var/lib/labsite")
    throw new Error(
      `${paths.unit} keeps its inquiries in ${option("data") ?? "a folder of its own"}, where the new service would ` +
        "not see them. Move them to /var/lib/labsite, give that as --data there, and run setup again.",
    );
  const builtSite = join(paths.root, option("site") ?? "srv/labsite/dist");
  return {
    content: join(builtSite, "../content"),
    builtSite,
    buildSettings: parseEnvironment(textIfPresent(join(paths.root, "etc/labsite-build.env")) ?? ""),
  };
}

export function keepBuiltSiteStep(machine: Machine, { builtSite }: ManualInstall): SetupStep | undefined {
  const { site } = machine.paths;
  if (existsSync(site) || !existsSync(builtSite)) return undefined;
  return {
    says: `Copy the site in ${builtSite}, which is served until the first new build`,
    async run() {
      const copy = 'rm -rf "$2.draft" && cp -R "$1/." "$2.draft" && mv "$2.draft" "$2"';
      await runAsService(machine, ["sh", "-c", copy, "sh", builtSite, site], "The site could not be copied.");
    },
  };
}

export function stopDailyBuildStep(machine: Machine): SetupStep | undefined {
  if (!existsSync(join(machine.paths.unit, "../labsite-build.timer"))) return undefined;
  return {
    says: "Turn off labsite-build.timer, since the service now does the daily build",
    run: () => machine.change(["systemctl", "disable", "--now", "labsite-build.timer"]),
    undo: () => machine.change(["systemctl", "enable", "--now", "labsite-build.timer"]),
  };
}
