import { liesWithin } from "../../build/real-path.ts";
import { type RunningServer, startServer } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { parseCall, portOf } from "../command.ts";

export const help = `Usage: labsite serve [--site DIR] [--port N] [--data DIR]

Serves a built site, its news and its inquiry endpoint.

  --site DIR   The built site (default: dist)
  --port N     The port, or 0 for any free one (default: PORT, or 8055)
  --data DIR   Where inquiries are stored (default: data)

Settings, from the environment:

  HOST                 The address to listen on (default: 127.0.0.1)
  SITE_URL             The official address, to which other spellings redirect
  TRUST_PROXY          How many proxies stand in front (default: any on this machine)
  SMTP_URL             The mail server, as in smtps://user:password@mail.example.com
  SMTP_OAUTH_…         CLIENT_ID and CLIENT_SECRET, with TENANT (Microsoft 365) or REFRESH_TOKEN (Google)
  INQUIRY_TO           Who gets the inquiries (default: the site's contact address)
  INQUIRY_FROM         Who sends them (default: the first recipient)
  INQUIRY_RATE_LIMIT   Inquiries per address in ten minutes, or 0 for no limit (default: 20)`;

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
  const { site, data, port } = parseCall(args, {
    site: { type: "string", default: "dist" },
    port: { type: "string" },
    data: { type: "string", default: "data" },
  }).values;
  const settings = readSettings(process.env, port === undefined ? undefined : portOf(port));
  if (liesWithin(data, site))
    throw new Error(`--data must lie outside the site's folder: in '${data}', inquiries would be public.`);
  const server = await startServer({ site, data }, settings);
  stopOnSignal(server);
  // The log may lie on the very disk that fills up, which must not stop the server.
  process.stderr.on("error", () => undefined);

  const mail = settings.smtpUrl ? "and sent on by mail" : "only, as SMTP_URL is not set";
  console.log(`Inquiries are stored in '${data}' ${mail}.`);
  console.log(`Serving '${site}' on ${settings.host} at http://localhost:${server.port}${server.basePath}`);
  return 0;
}
