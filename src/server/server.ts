import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.ts";
import { type Listener, listen } from "./http/listen.ts";
import { Courier } from "./inquiries/courier.ts";
import { Inbox } from "./inquiries/inbox.ts";
import type { ServerSettings } from "./settings.ts";
import { BuiltSite } from "./site/built-site.ts";

export interface Folders {
  site: string;
  data: string;
}

export interface RunningServer extends Listener {
  basePath: string;
}

export async function startServer(folders: Folders, settings: ServerSettings): Promise<RunningServer> {
  const site = new BuiltSite(folders.site);
  const inbox = await Inbox.open(folders.data);
  const courier = settings.smtpUrl ? new Courier(folders.data, settings.smtpUrl, settings, site) : undefined;

  const app = createApp({ settings, site, inbox, courier });
  const listener = await listen(getRequestListener(app.fetch), settings.host, settings.port);
  // Mail starts after listening, so that a second server started by mistake exits before it sends anything twice.
  void courier?.run();

  return {
    port: listener.port,
    basePath: site.manifest.basePath,
    async close() {
      await listener.close();
      await courier?.stop();
    },
  };
}
