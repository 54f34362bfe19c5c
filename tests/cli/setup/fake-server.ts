import { appendFileSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createRepository } from "../../../src/build/git/own-repository.ts";
import { askerOf } from "../../../src/cli/setup/asker.ts";
import { engineInService } from "../../../src/cli/setup/engine.ts";
import { parseEnvironment } from "../../../src/cli/setup/environment-file.ts";
import { folderMachine } from "../../../src/cli/setup/folder-machine.ts";
import { type Machine, runProgram } from "../../../src/cli/setup/machine.ts";
import { setUpServer } from "../../../src/cli/setup/set-up.ts";
import { smallSite } from "../../core/small-site.ts";
import { workspaceWith } from "../../support/build.ts";
import { type Overrides, projectRoot, writeFiles } from "../../support/content.ts";

export const usualAnswers = {
  address: "www.lab.example",
  "owner-email": "owner@lab.example",
  "mail-host": "none",
};

export const debianCaddyfile = "# Welcome\n:80 {\n\troot * /usr/share/caddy\n\t# Files\n\tfile_server\n}\n";

/** A folder, with a system that only takes notes. Of all commands, it runs just those that stay inside the folder. */
export function fakeServer(overrides?: Overrides) {
  const workspace = workspaceWith(smallSite(overrides));
  const { paths } = folderMachine(join(workspace.root, "server"));
  const running = new Set<string>();
  const printed: string[] = [];
  for (const stream of ["log", "error"] as const) {
    const spy = vi.spyOn(console, stream).mockImplementation((text) => void printed.push(text));
    onTestFinished(() => spy.mockRestore());
  }

  async function change(command: string[]) {
    const [program, action] = command;
    const line = command.join(" ");
    server.commands.push(line);
    if (server.failsOn?.test(line)) throw new Error(`This failed: ${line}`);
    if (program === "useradd")
      appendFileSync(join(paths.root, "etc/passwd"), `labsite:x:${process.getuid()}:1::/:\n`);
    if (line.startsWith("apt-get install")) {
      for (const name of ["caddy", "git", "npm", "ssh-keygen", "update-ca-certificates"])
        writeFiles(paths.root, { [`usr/bin/${name}`]: "" });
      if (command.includes("caddy")) writeFiles(paths.root, { "etc/caddy/Caddyfile": server.caddyfile });
    }
    if (program === "systemctl" && action.endsWith("restart")) running.add(command.at(-1));
    if (program === "systemctl" && action === "disable") running.delete(command.at(-1));
  }

  async function run(given: string[], env: NodeJS.ProcessEnv) {
    const command = given[0] === "as-service" ? given.slice(1) : given;
    const line = given.join(" ");
    server.runs.push({ line, env });
    if (server.failsOn?.test(line)) return { succeeded: false, output: "It broke." };
    // The closing publish could name any host.
    if (line.includes(` publish --out ${paths.site}`)) return { succeeded: true, output: "" };
    if (command[0] === "npm") {
      const modules = join(command[command.indexOf("--prefix") + 1], "node_modules");
      mkdirSync(modules);
      symlinkSync(projectRoot, join(modules, "labsite"));
    } else if (command[0] !== "ssh-keygen") return runProgram(command, env);
    else if (command[1] === "-y") return { succeeded: true, output: "ssh-ed25519 AAAA labsite" };
    else writeFileSync(paths.deployKey, crypto.randomUUID());
    return { succeeded: true, output: "" };
  }

  const machine: Machine = {
    paths,
    change,
    run,
    unprivileged: (command) => ["as-service", ...command],
    isRunning: async (service) => running.has(service),
    webServers: async () => server.webServers,
    awaitHealth: async (origin) => (origin.startsWith("https:") ? server.healthOutside : server.health),
  };

  const server = {
    paths,
    running,
    content: workspace.content,
    /** Those that change the system, and the others, in the last run. */
    commands: [],
    runs: [],
    failsOn: undefined,
    webServers: [],
    caddyfile: debianCaddyfile,
    health: { storage: "ok" },
    healthOutside: { storage: "ok" },
    read: (path: string) => readFileSync(path, "utf8"),
    settings: () => parseEnvironment(server.read(paths.settings)),
    printed: () => printed.join("\n"),
    secretFile(secret: string) {
      writeFiles(workspace.root, { secret: `${secret}\n` });
      return join(workspace.root, "secret");
    },
    setUp(flags: Record<string, string> = {}, confirm = async () => {}) {
      printed.length = server.commands.length = server.runs.length = 0;
      return setUpServer(machine, askerOf(flags, "never"), confirm);
    },
    setUpFirst: (flags: Record<string, string> = {}) =>
      server.setUp({ ...usualAnswers, content: workspace.content, ...flags }),
    /** Makes it a server that an earlier engine has set up and started. */
    async age() {
      await createRepository(paths.ownRepository, { content: workspace.content });
      const [engine, earlier] = [engineInService(paths), join(paths.engines, "0.9.0-earlier")];
      renameSync(engine, earlier);
      for (const file of [paths.unit, paths.command])
        writeFileSync(file, server.read(file).replaceAll(engine, earlier));
    },
  };
  mkdirSync(join(paths.root, "etc"), { recursive: true });
  return server;
}
