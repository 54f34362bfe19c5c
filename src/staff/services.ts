import type { Context } from "hono";
import type { NodeEnv } from "../server/http/visitor.ts";
import type { RunningServer } from "../server/server.ts";
import type { ServerSettings } from "../server/settings.ts";
import type { Database } from "./database.ts";
import type { People } from "./people/people.ts";
import type { Person } from "./people/roles.ts";

/** What the staff's routes work with. */
export interface StaffServices {
  /** The staff listener's origin. */
  url: string;
  data: string;
  settings: ServerSettings;
  /** The public listener, with the site that is live. */
  server: RunningServer;
  database: Database;
  people: People;
}

/** Where visitors find the site. */
export function publicAddress({ settings, server }: Pick<StaffServices, "settings" | "server">): string {
  const { url, basePath = "" } = server.services()?.site.manifest ?? {};
  return (settings.siteUrl ?? url ?? `http://localhost:${server.port}`) + basePath;
}

export type StaffEnv = NodeEnv & { Variables: { person: Person; siteName: string } };

export type StaffContext = Context<StaffEnv>;
