import type { Courier } from "./inquiries/courier.ts";
import type { Inbox } from "./inquiries/inbox.ts";
import type { Publisher } from "./publishing/publisher.ts";
import type { ServerSettings } from "./settings.ts";
import type { BuiltSite } from "./site/built-site.ts";

/** What the routes work with. */
export interface Services {
  settings: ServerSettings;
  site: BuiltSite;
  inbox: Inbox;
  /** Present when there is a mail server. */
  courier?: Courier;
  /** Present when this server keeps the site published. */
  publisher?: Publisher;
}

export const officialUrl = ({ settings, site }: Services): string | undefined =>
  settings.siteUrl ?? site.manifest.url;
