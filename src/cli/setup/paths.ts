import { join } from "node:path";

/** Where everything lies on the server. */
export interface ServerPaths {
  /** "/", or the folder that stands in for it. */
  root: string;
  settings: string;
  unit: string;
  caddyfile: string;
  caddySite: string;
  /** The operator's `labsite`. */
  command: string;
  engines: string;
  /** Holds `content` and `blocks`, from which the server's own repository starts. */
  seed: string;
  /** What each service was last started with. */
  stamps: string;
  data: string;
  site: string;
  ownRepository: string;
  mirror: string;
  deployKey: string;
  knownHosts: string;
}

export const serviceUser = "labsite";

export function pathsUnder(root: string): ServerPaths {
  const data = join(root, "var/lib/labsite");
  return {
    root,
    settings: join(root, "etc/labsite.env"),
    unit: join(root, "etc/systemd/system/labsite.service"),
    caddyfile: join(root, "etc/caddy/Caddyfile"),
    caddySite: join(root, "etc/caddy/labsite.caddy"),
    // npm puts a global `labsite` in /usr/local/bin. Root's search finds this one first.
    command: join(root, "usr/local/sbin/labsite"),
    engines: join(root, "opt/labsite/engines"),
    seed: join(root, "opt/labsite/seed"),
    stamps: join(root, "opt/labsite/stamps"),
    data,
    site: join(data, "site"),
    ownRepository: join(data, "repository.git"),
    mirror: join(data, "publishing/mirror.git"),
    deployKey: join(data, "ssh/deploy-key"),
    knownHosts: join(data, "ssh/known-hosts"),
  };
}
