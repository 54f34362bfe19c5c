import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isRecord } from "../../model/content/json.ts";
import { type Health, type Machine, outputOrThrow, runProgram } from "./machine.ts";
import { assertNodeSuits } from "./node-version.ts";
import { pathsUnder, serviceUser } from "./paths.ts";

/** Where systemd looks for programs. A Node in somebody's home folder is not among them. */
const systemPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

/** The programs in the output of `ss --processes`. */
export const listenersIn = (listing: string): string[] => [
  ...new Set([...listing.matchAll(/\("([^"]+)",pid=/g)].map(([, name = ""]) => name)),
];

async function fetchHealth(origin: string): Promise<Health | undefined> {
  try {
    const response = await fetch(`${origin}/health`, { signal: AbortSignal.timeout(5000) });
    const body: unknown = await response.json();
    return isRecord(body) && "storage" in body ? body : undefined;
  } catch {
    return undefined;
  }
}

export async function pollHealth(origin: string, seconds: number): Promise<Health | undefined> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const health = await fetchHealth(origin);
    if (health || Date.now() >= deadline) return health;
    await sleep(500);
  }
}

/** The server that this program runs on. It refuses one that setup cannot work with. */
export async function realMachine(): Promise<Machine> {
  if (!existsSync("/etc/debian_version") || !existsSync("/run/systemd/system"))
    throw new Error(
      "This is not a Debian server that runs systemd. To see what setup writes, add --root DIR.",
    );
  if (process.getuid?.() !== 0) throw new Error("Only root can do this. Run it again with sudo.");
  Object.assign(process.env, { PATH: systemPath, DEBIAN_FRONTEND: "noninteractive" });
  const node = await runProgram(["node", "--version"]);
  assertNodeSuits(node.succeeded ? node.output : undefined);

  const dropRights = [`--reuid=${serviceUser}`, `--regid=${serviceUser}`, "--clear-groups", "--no-new-privs"];
  return {
    paths: pathsUnder("/"),
    change: async (command) =>
      void outputOrThrow(await runProgram(command), `This failed: ${command.join(" ")}`),
    run: runProgram,
    unprivileged: (command) => ["setpriv", ...dropRights, "--", ...command],
    isRunning: async (service) => (await runProgram(["systemctl", "is-active", service])).succeeded,
    webServers: async () =>
      listenersIn((await runProgram(["ss", "-Hltnp", "( sport = :80 or sport = :443 )"])).output),
    awaitHealth: pollHealth,
  };
}
