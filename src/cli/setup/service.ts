import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import type { ServerSettings } from "../../server/settings.ts";
import type { Answers } from "./answers.ts";
import { isInPlace, keepCopyOf, placeFile, type PlannedFile, rememberFiles } from "./files.ts";
import type { Machine } from "./machine.ts";
import { operatorScript } from "./operator-command.ts";
import type { ServerPaths } from "./paths.ts";
import { stampFor } from "./stamp.ts";
import type { SetupStep } from "./step.ts";
import { unitText } from "./unit.ts";

/** Where a program on the same machine reaches the service. */
export function localAddressOf({ host, port }: ServerSettings): string {
  if (["0.0.0.0", "::"].includes(host)) return `127.0.0.1:${port}`;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

const settingsFile = ({ settings }: ServerPaths, { settingsText }: Answers): PlannedFile => ({
  path: settings,
  text: settingsText,
  mode: 0o600,
});

/** With no service to disturb, the answers are saved first, so that a failure does not lose them. */
export function firstSettingsStep({ paths }: Machine, answers: Answers): SetupStep | undefined {
  const file = settingsFile(paths, answers);
  if (existsSync(paths.unit) || isInPlace(file)) return undefined;
  return {
    says: `Save the answers in ${file.path}, which root alone can read`,
    run: async () => placeFile(file),
  };
}

async function restart({ change, awaitHealth }: Machine, settings: ServerSettings): Promise<void> {
  await change(["systemctl", "daemon-reload"]);
  await change(["systemctl", "enable", "labsite"]);
  await change(["systemctl", "restart", "labsite"]);
  if (!awaitHealth) return;
  const health = await awaitHealth(`http://${localAddressOf(settings)}`, 60);
  if (!health) throw new Error("The service did not start. To see why, run: journalctl -u labsite -n 30");
  if (health.storage === "failing") throw new Error("The service cannot store inquiries. Is the disk full?");
}

export async function serviceStep(
  machine: Machine,
  engine: string,
  answers: Answers,
): Promise<SetupStep | undefined> {
  const { paths, change } = machine;
  const files = [
    settingsFile(paths, answers),
    { path: paths.unit, text: unitText(paths, engine, answers), mode: 0o644 },
    { path: paths.command, text: operatorScript(paths, engine), mode: 0o755 },
  ];
  const stamp = stampFor(paths, "labsite", files);
  const wasRunning = existsSync(paths.unit) && (await machine.isRunning("labsite"));
  if (wasRunning && [...files, stamp].every(isInPlace)) return undefined;

  const restore = rememberFiles(files.map(({ path }) => path));
  const written = files.filter((file) => !isInPlace(file)).map(({ path }) => path);
  const copy = answers.manualInstall ? ". The present unit is kept as labsite.service.before-setup" : "";
  return {
    says: `${wasRunning ? "Restart" : "Start"} the service${written.length > 0 ? `, with new ${written.join(", ")}` : ""}${copy}`,
    async run() {
      if (answers.manualInstall) keepCopyOf(paths.unit);
      for (const file of files) placeFile(file);
      await restart(machine, answers.settings);
      placeFile(stamp);
    },
    async undo() {
      if (!wasRunning) return change(["systemctl", "disable", "--now", "labsite"]);
      restore();
      await change(["systemctl", "daemon-reload"]);
      // systemd refuses to start a service that has just failed several times.
      await change(["systemctl", "reset-failed", "labsite"]);
      await change(["systemctl", "restart", "labsite"]);
    },
  };
}
