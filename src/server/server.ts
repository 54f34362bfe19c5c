import { getRequestListener } from "@hono/node-server";
import { createApp, createWaitingApp } from "./app.ts";
import { type Listener, listen } from "./http/listen.ts";
import { Courier } from "./inquiries/courier.ts";
import { Inbox } from "./inquiries/inbox.ts";
import type { MailingSite } from "./inquiries/message.ts";
import { alertOwner } from "./publishing/alerts.ts";
import type { Publisher } from "./publishing/publisher.ts";
import { type PlainMail, sendPlainMail } from "./send-mail.ts";
import type { Services } from "./services.ts";
import type { ServerSettings } from "./settings.ts";
import { BuiltSite } from "./site/built-site.ts";

export interface Folders {
  site: string;
  data: string;
}

export interface RunningServer extends Listener {
  basePath: string;
  inbox: Inbox;
  publisher?: Publisher;
  /** What the routes work with, once there is a site. */
  services(): Services | undefined;
  sendMail(mail: PlainMail): Promise<void>;
}

/** With a publisher, the server also starts before there is a site, and takes it up once it is published. */
export async function startServer(
  folders: Folders,
  settings: ServerSettings,
  publisher?: Publisher,
): Promise<RunningServer> {
  const openSite = (): BuiltSite | undefined => BuiltSite.tryToOpen(folders.site);
  const first = publisher ? openSite() : new BuiltSite(folders.site);
  const inbox = await Inbox.open(folders.data);
  let services: Services | undefined;
  let app = createWaitingApp({ inbox, publisher });

  function takeUp(site: BuiltSite | undefined): Courier | undefined {
    if (!site) return undefined;
    const courier = settings.smtpUrl
      ? new Courier(folders.data, settings.smtpUrl, settings, site)
      : undefined;
    services = { settings, site, inbox, courier, publisher };
    app = createApp(services);
    return courier;
  }

  function sendMail(mail: PlainMail): Promise<void> {
    const { siteUrl = "http://localhost", owners = [] } = settings;
    const unpublished: MailingSite = { name: new URL(siteUrl).hostname, contact: { email: owners[0] ?? "" } };
    return sendPlainMail(mail, settings, services?.site.manifest ?? unpublished);
  }

  // With nothing to serve yet, a visitor would only get an error meanwhile.
  if (!first) await publisher?.look();
  const courier = takeUp(first ?? openSite());
  const answer = getRequestListener((request, env) => app.fetch(request, env));
  const listener = await listen(answer, settings.host, settings.port);
  // These start after listening, so that a second server started by mistake exits before it sends anything twice.
  void courier?.run();
  const alert = alertOwner(folders.data, (subject, text) => sendMail({ to: settings.owners, subject, text }));
  publisher?.on("tried", () => {
    if (!services) void takeUp(openSite())?.run();
    if (settings.smtpUrl) alert(publisher.failure);
  });
  if (first) void publisher?.look();

  return {
    port: listener.port,
    basePath: services?.site.manifest.basePath ?? "",
    inbox,
    publisher,
    services: () => services,
    sendMail,
    async close() {
      await Promise.all([listener.close(), publisher?.stop()]);
      await services?.courier?.stop();
    },
  };
}
