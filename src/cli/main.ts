import { readFileSync } from "node:fs";
import { packageFile } from "../build/package-files.ts";
import { type Command, UsageError } from "./command.ts";

// Each command is loaded when it is called, so that none pays for another's libraries.
// One that does not say what it does is called by the server alone.
const commands: Record<string, { does?: string; load: () => Promise<Command> }> = {
  edit: { does: "Edit the site by clicking on it", load: () => import("./commands/edit.ts") },
  dev: { does: "Preview the site while editing it", load: () => import("./commands/dev.ts") },
  check: { does: "Validate the content", load: () => import("./commands/check.ts") },
  changes: {
    does: "Say what a content change does to the site",
    load: () => import("./commands/changes.ts"),
  },
  translations: {
    does: "List what is left to translate, and write or read a PO file",
    load: () => import("./commands/translations.ts"),
  },
  catalogue: {
    does: "Write or read the tests as a spreadsheet",
    load: () => import("./commands/catalogue.ts"),
  },
  build: { does: "Write the static site", load: () => import("./commands/build.ts") },
  publish: {
    does: "Fetch a branch, check and build it, and swap it in",
    load: () => import("./commands/publish.ts"),
  },
  serve: {
    does: "Serve a built site, its news and its inquiries",
    load: () => import("./commands/serve.ts"),
  },
  staff: { does: "Manage who can sign in", load: () => import("./commands/staff.ts") },
  "staff-editor": { load: () => import("./commands/staff-editor.ts") },
  inquiries: { does: "List the stored inquiries", load: () => import("./commands/inquiries.ts") },
  "test-mail": {
    does: "Send a trial mail, and explain a failure",
    load: () => import("./commands/test-mail.ts"),
  },
  setup: {
    does: "Turn a Debian server into the host of the site",
    load: () => import("./commands/setup.ts"),
  },
  init: { does: "Start a new site from the bundled content", load: () => import("./commands/init.ts") },
};

const usage = [
  "Usage: labsite COMMAND [options]\n",
  ...Object.entries(commands).flatMap(([name, { does }]) => (does ? `  ${name.padEnd(14)}${does}` : [])),
  "\nEach command has --help.",
].join("\n");

const isHelp = (arg: string): boolean => arg === "--help" || arg === "-h";

function print(text: string): number {
  console.log(text);
  return 0;
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new UsageError(`Name a command.\n\n${usage}`);
  if (isHelp(name)) return print(usage);
  if (name === "--version")
    return print(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version);
  const entry = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!entry) throw new UsageError(`There is no command '${name}'.\n\n${usage}`);
  const command = await entry.load();
  if (args.some(isHelp)) return print(command.help);
  return command.run(args).catch((error: unknown) => {
    throw error instanceof UsageError ? new UsageError(`${error.message}\n\n${command.help}`) : error;
  });
}

// A reader that stops early, as `head` does, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
