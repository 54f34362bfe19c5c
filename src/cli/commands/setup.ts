import { holdLock } from "../../build/publish/lock.ts";
import { parseCall, UsageError } from "../command.ts";
import type { Prompting } from "../setup/asker.ts";
import { folderMachine } from "../setup/folder-machine.ts";
import { assertNodeSuits } from "../setup/node-version.ts";
import { realMachine } from "../setup/real-machine.ts";

export const help = `Usage: labsite setup [options]

Turns a Debian 13 server into the site's host, with HTTPS. It asks for what no option gives, and says what it will
change first. Run it again to change an answer, or from a newer engine to upgrade. "none" empties an answer.

  --address NAME                The site's address, such as www.example.com
  --aliases NAME,…              Others that lead there (default: the same with or without www)
  --staff-address NAME          Where staff sign in (default: the site's, with staff in place of www)
  --owner-email ADDRESS         The first person who can sign in, and who is told when publishing fails
  --repository URL              The site's Git repository (default: none, and the server keeps its own)
  --branch NAME                 The branch to publish (default: the repository's)
  --repository-token-file FILE  Holds the token for an https repository, or for pull requests on GitHub
  --content DIR                 With no repository, what the site starts from (default: the bundled content)
  --mail-host NAME              The mail server, or none
  --mail-port N                 Its port (default: 587)
  --mail-user NAME              The user to sign in as
  --mail-password-file FILE     Holds that user's password. - is standard input
  --mail-from ADDRESS           The sender (default: the user)
  --mail-to ADDRESS,…           Who gets the inquiries (default: the owner)
  --proxy caddy|own             With own, you provide HTTPS yourself (default: caddy)
  --yes                         Take earlier answers and defaults, and go ahead without asking
  --root DIR                    Write into this folder instead, and only print what would change the system
  --run COMMAND …               Only run inquiries, staff or test-mail as the service's user, with its settings

Exit status: 0 once the server is set up, 1 if a step, the first build or the trial mail fails, 2 for a wrong call.`;

const options = {
  address: { type: "string" },
  aliases: { type: "string" },
  "staff-address": { type: "string" },
  "owner-email": { type: "string" },
  repository: { type: "string" },
  branch: { type: "string" },
  "repository-token-file": { type: "string" },
  content: { type: "string" },
  "mail-host": { type: "string" },
  "mail-port": { type: "string" },
  "mail-user": { type: "string" },
  "mail-password-file": { type: "string" },
  "mail-from": { type: "string" },
  "mail-to": { type: "string" },
  proxy: { type: "string" },
  yes: { type: "boolean" },
  root: { type: "string" },
} as const;

function promptingFor(yes: boolean | undefined): Prompting {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return "never";
  return yes ? "missing" : "all";
}

export async function run(args: string[]): Promise<number> {
  const runAt = args.indexOf("--run");
  const { values } = parseCall(runAt < 0 ? args : args.slice(0, runAt), options);
  if (values.content && values.repository && values.repository !== "none")
    throw new UsageError("Give --repository or --content, not both.");
  // The modules that are loaded below would fail on an old Node, in words that nobody could act on.
  assertNodeSuits(process.version);
  const machine = values.root === undefined ? await realMachine() : folderMachine(values.root);
  if (runAt >= 0) {
    const { runServiceCommand } = await import("../setup/operator-command.ts");
    return runServiceCommand(machine, args.slice(runAt + 1));
  }

  if (values.root === undefined) holdLock("/run/labsite-setup.lock");
  const { askerOf, confirmChanges } = await import("../setup/asker.ts");
  const { setUpServer } = await import("../setup/set-up.ts");
  const prompting = promptingFor(values.yes);
  const confirm = async (): Promise<void> => (values.yes ? undefined : confirmChanges(prompting));
  return setUpServer(machine, askerOf(values, prompting), confirm);
}
