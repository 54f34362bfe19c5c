import { assertUsableOutput } from "../../build/output/usable-output.ts";
import { liesWithin } from "../../build/real-path.ts";
import { Publisher } from "../../server/publishing/publisher.ts";
import { type RunningServer, startServer } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { parseCall, portOf, UsageError } from "../command.ts";
import { ownRepositoryAddress, publishBySubcommand } from "../publishing/kept-published.ts";
import { repositoryAddress } from "../publishing/repository-option.ts";

export const help = `Usage: labsite serve [--site DIR] [--port N] [--data DIR] [--repository URL [--branch NAME] | --content DIR]

Serves a built site, its news and its inquiry endpoint. With a repository, it also keeps the site published.

  --site DIR        The built site (default: dist)
  --port N          The port, or 0 for any free one (default: PORT, or 8055)
  --data DIR        Where inquiries are stored (default: data)
  --repository URL  Publishes from there: at start, when the branch moves, and after midnight (default: REPOSITORY_URL)
  --branch NAME     The branch to publish (default: the repository's own default)
  --content DIR     The same with no Git host. The first start makes a repository under --data, from this folder

Settings, from the environment:

  HOST                 The address to listen on (default: 127.0.0.1)
  SITE_URL             The official address, to which other spellings redirect
  TRUST_PROXY          How many proxies stand in front (default: any on this machine)
  SMTP_URL             The mail server, as in smtps://user:password@mail.example.com
  SMTP_OAUTH_…         CLIENT_ID and CLIENT_SECRET, with TENANT (Microsoft 365) or REFRESH_TOKEN (Google)
  INQUIRY_TO           Who gets the inquiries (default: the site's contact address)
  INQUIRY_FROM         Who sends them (default: the first recipient)
  INQUIRY_RATE_LIMIT   Inquiries per address in ten minutes, or 0 for no limit (default: 20)
  REPOSITORY_TOKEN     The password for a repository's https address
  PUBLISH_POLL_SECONDS How often to look at the branch (default: 60)
  OWNER_EMAIL          Who is told of a lasting failure to publish (default: INQUIRY_TO)`;

const shutdownTimeoutMs = 10_000;

function stopOnSignal(server: RunningServer): void {
  let stopping: Promise<void> | undefined;
  function stop(): void {
    // Whatever was acknowledged is on disk, so a stalled visitor or mail server may be left behind.
    setTimeout(() => process.exit(), shutdownTimeoutMs).unref();
    stopping ??= server.close();
  }
  process.on("SIGTERM", stop).on("SIGINT", stop);
}

export async function run(args: string[]): Promise<number> {
  const { site, data, port, repository, branch, content } = parseCall(args, {
    site: { type: "string", default: "dist" },
    port: { type: "string" },
    data: { type: "string", default: "data" },
    repository: { type: "string" },
    branch: { type: "string" },
    content: { type: "string" },
  }).values;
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
  stopOnSignal(server);
  // The log may lie on the very disk that fills up, which must not stop the server.
  process.stderr.on("error", () => undefined);

  const mail = settings.smtpUrl ? "and sent on by mail" : "only, as SMTP_URL is not set";
  console.log(`Inquiries are stored in '${data}' ${mail}.`);
  console.log(`Serving '${site}' on ${settings.host} at http://localhost:${server.port}${server.basePath}`);
  return 0;
}
