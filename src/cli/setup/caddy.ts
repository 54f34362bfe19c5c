import { existsSync } from "node:fs";
import type { Answers } from "./answers.ts";
import { isInPlace, keepCopyOf, placeFile, rememberFiles, textIfPresent } from "./files.ts";
import type { Machine } from "./machine.ts";
import { localAddressOf } from "./service.ts";
import { listedIn } from "./site-questions.ts";
import { staffPortOf } from "./staff.ts";
import { stampFor } from "./stamp.ts";
import type { SetupStep } from "./step.ts";

const proxyBlock = (hosts: string[], upstream: string): string => `${hosts.join(", ")} {
	# The most that the service reads of a form with files.
	request_body {
		max_size 51MiB
	}
	reverse_proxy ${upstream} {
		# While the service restarts, a request for a page waits instead of failing.
		lb_try_duration 30s
	}
}
`;

/** The service itself sends the other names on to the official one. */
function caddySiteText({ environment, settings }: Answers): string {
  const hosts = [new URL(environment.SITE_URL ?? "").hostname, ...listedIn(environment.SITE_ALIASES)];
  const forStaff =
    settings.staffUrl &&
    proxyBlock(
      [new URL(settings.staffUrl).hostname],
      localAddressOf({ ...settings, port: staffPortOf(settings) }),
    );
  return `# Written by \`labsite setup\`, which replaces it.\n${proxyBlock(hosts, localAddressOf(settings))}${forStaff ?? ""}`;
}

const importLine = "import labsite.caddy\n";

const importsSite = (caddyfile = ""): boolean => /^\s*import\s+\S*labsite\.caddy\s*$/m.test(caddyfile);

/** Debian's own would show its welcome page to anyone who asks for the server by its number. */
const isDebiansOwn = (caddyfile: string): boolean =>
  caddyfile.replace(/#.*|\s/g, "") === ":80{root*/usr/share/caddyfile_server}";

function addImport(path: string): void {
  const present = textIfPresent(path);
  if (importsSite(present)) return;
  if (present !== undefined) keepCopyOf(path);
  const text = present === undefined || isDebiansOwn(present) ? importLine : `${present}\n${importLine}`;
  placeFile({ path, text, mode: 0o644 });
}

export async function caddyStep(machine: Machine, answers: Answers): Promise<SetupStep | undefined> {
  const { paths, change } = machine;
  const site = { path: paths.caddySite, text: caddySiteText(answers), mode: 0o644 };
  const stamp = stampFor(paths, "caddy", [site]);
  const isImported = importsSite(textIfPresent(paths.caddyfile));
  if (isImported && [site, stamp].every(isInPlace) && (await machine.isRunning("caddy"))) return undefined;

  const reload = (): Promise<void> => change(["systemctl", "reload-or-restart", "caddy"]);
  const others = existsSync(paths.caddyfile) && !isImported ? `. The sites in ${paths.caddyfile} stay` : "";
  let restore: (() => void) | undefined;
  let isLoaded = false;
  return {
    says: `Have Caddy get certificates and pass visitors on, by ${site.path}${others}`,
    async run() {
      // Only now, since installing Caddy has brought a Caddyfile.
      restore = rememberFiles([paths.caddyfile, site.path, stamp.path]);
      placeFile(site);
      addImport(paths.caddyfile);
      await change(["caddy", "adapt", "--config", paths.caddyfile]).catch((error: Error) => {
        throw new Error(
          `${error.message}\n\nIf ${paths.caddyfile} names this site already, take that part out, or give --proxy own.`,
        );
      });
      await change(["systemctl", "enable", "caddy"]);
      await reload();
      isLoaded = true;
      placeFile(stamp);
    },
    async undo() {
      restore?.();
      if (isLoaded) await reload();
    },
  };
}
