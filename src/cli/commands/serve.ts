import { assertUsableOutput } from "../../build/output/usable-output.ts";
import { liesWithin } from "../../build/real-path.ts";
import { Publisher } from "../../server/publishing/publisher.ts";
import type { Listener } from "../../server/http/listen.ts";
import { startServer } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { parseCall, portOf, UsageError } from "../command.ts";
import { ownRepositoryAddress, publishBySubcommand } from "../publishing/kept-published.ts";
import { remoteAt, repositoryAddress } from "../publishing/repository-option.ts";

export const help = `Usage: labsite serve [--site DIR] [--port N] [--data DIR] [--repository URL [--branch NAME] | --content DIR]
                     [--staff-port N]

Serves a built site, its news and its inquiry endpoint. With a repository, it also keeps the site published.

  --site DIR        The built site (default: dist)
  --port N          The port, or 0 for any free one (default: PORT, or 8055)
  --data DIR        Where inquiries are stored (default: data)
  --repository URL  Publishes from there: at start, when the branch moves, and after midnight (default: REPOSITORY_URL)
  --branch NAME     The branch to publish (default: the repository's own default)
  --content DIR     The same with no Git host. The first start makes a repository under --data, from this folder
  --staff-port N    Also listens for staff, who edit, publish and read the inquiries there

Settings, from the environment:

  HOST                 The address to listen on (default: 127.0.0.1)
  SITE_URL             The official address, to which other spellings redirect
  TRUST_PROXY          How many proxies stand in front (default: any on this machine)
  SMTP_URL             The mail server, as in smtps://user:password@mail.example.com
  SMTP_OAUTH_…         CLIENT_ID and CLIENT_SECRET, with TENANT (Microsoft 365) or REFRESH_TOKEN (Google)
  INQUIRY_TO           Who gets the inquiries (default: the site's contact address)
  INQUIRY_FROM         Who sends them (default: the first recipient)
  INQUIRY_RATE_LIMIT   Inquiries per address in ten minutes, or 0 for no limit (default: 20)
  REPOSITORY_TOKEN     The password for a repository's https address. On GitHub, proposals then become pull requests
  PUBLISH_POLL_SECONDS How often to look at the branch (default: 60)
  STAFF_URL            The staff listener's address (default: http://localhost:N)
  OWNER_EMAIL          Who is told of a lasting failure to publish (default: INQUIRY_TO)`;

const shutdownTimeoutMs = 10_000;

function stopOnSignal(listeners: Listener[]): void {
  let stopping: Promise<unknown> | undefined;
  function stop(): void {
    // Whatever was acknowledged is on disk, so a stalled visitor or mail server may be left behind.
    setTimeout(() => process.exit(), shutdownTimeoutMs).unref();
    stopping ??= Promise.all(listeners.map((listener) => listener.close()));
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseCall(args, {
    site: { type: "string", default: "dist" },
    port: { type: "string" },
    data: { type: "string", default: "data" },
    repository: { type: "string" },
    branch: { type: "string" },
    content: { type: "string" },
    "staff-port": { type: "string" },
  });
  const { site, data, port, repository, branch, content } = values;
  const staffPort =
    values["staff-port"] === undefined ? undefined : portOf(values["staff-port"], "staff-port");
  const named = repositoryAddress(repository, "serve");
  if (branch && !named) throw new UsageError("--branch goes with --repository.");
  const settings = readSettings(process.env, port === undefined ? undefined : portOf(port));
  if (liesWithin(data, site))
    throw new Error(`--data must lie outside the site's folder: in '${data}', inquiries would be public.`);
  if (named ?? content) assertUsableOutput(site, content);
  const address = named ?? (content && (await ownRepositoryAddress(content, data)));
  const publisher = address
    ? new Publisher(publishBySubcommand(address, branch, { site, data }), settings.pollSeconds)
    : undefined;
  const server = await startServer({ site, data }, settings, publisher);
  async function listenForStaff(wanted: number): Promise<Listener & { url: string }> {
    // A server with no staff listener loads none of this.
    const { startStaffListener } = await import("../../staff/listener.ts");
    const { contentPrograms: programs } = await import("../publishing/content-programs.ts");
    const edited = address ? { remote: remoteAt(address), branch, programs } : undefined;
    return startStaffListener({ port: wanted, data, settings, server, content: edited });
  }
  const staff =
    staffPort === undefined
      ? undefined
      : await listenForStaff(staffPort).catch((error: unknown) =>
          server.close().then(() => Promise.reject(error)),
        );
  stopOnSignal(staff ? [staff, server] : [server]);
  // The log may lie on the very disk that fills up, which must not stop the server.
  process.stderr.on("error", () => undefined);

  const mail = settings.smtpUrl ? "and sent on by mail" : "only, as SMTP_URL is not set";
  console.log(`Inquiries are stored in '${data}' ${mail}.`);
  const forStaff = staff
    ? `\nStaff sign in at ${staff.url}${settings.staffUrl ? `, on port ${staff.port}` : ""}`
    : "";
  console.log(
    `Serving '${site}' on ${settings.host} at http://localhost:${server.port}${server.basePath}${forStaff}`,
  );
  return 0;
}
