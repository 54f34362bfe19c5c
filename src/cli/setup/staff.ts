import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ServerSettings } from "../../server/settings.ts";
import { programIn } from "./engine.ts";
import { parseEnvironment } from "./environment-file.ts";
import { textIfPresent } from "./files.ts";
import type { Environment, Machine } from "./machine.ts";
import { runAsService } from "./service-user.ts";
import type { SetupStep } from "./step.ts";

/** The staff listener takes the port after the public one. */
export const staffPortOf = ({ port }: ServerSettings): number => port + 1;

/** Someone who has been removed on the People screen since stays removed, unless they are named anew. */
export function ownerStep(
  machine: Machine,
  engine: string,
  { STAFF_URL, OWNER_EMAIL = "" }: Environment,
): SetupStep | undefined {
  const { data, settings } = machine.paths;
  const earlier = parseEnvironment(textIfPresent(settings) ?? "");
  if (!STAFF_URL || (earlier.OWNER_EMAIL === OWNER_EMAIL && existsSync(join(data, "staff", "staff.db"))))
    return undefined;
  const command = ["node", programIn(engine), "staff", "add", OWNER_EMAIL, "--role", "owner", "--data", data];
  return {
    says: `Let ${OWNER_EMAIL} sign in at ${STAFF_URL}, as an owner`,
    run: async () => void (await runAsService(machine, command, "The owner could not be added.")),
  };
}
