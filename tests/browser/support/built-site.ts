import { join } from "node:path";
import { labsite } from "../../support/cli.ts";
import {
  contentOnDisk,
  type Files,
  frozenContent,
  type Overrides,
  withOverrides,
  writeFiles,
} from "../../support/content.ts";
import { startServer } from "../../support/serve.ts";

export interface SiteOptions {
  /** By default, the frozen site. */
  content?: Files;
  files?: Overrides;
  /** Settings for both the build and the server. */
  env?: Record<string, string>;
}

/** Builds a site, changed as asked, and serves it with the real commands. */
export async function startSite({ content = frozenContent(), files = {}, env = {} }: SiteOptions = {}) {
  const workspace = contentOnDisk(withOverrides(content, files));
  const [site, data] = [join(workspace.root, "dist"), join(workspace.root, "data")];
  const LABSITE_CACHE = process.env.TEST_PICTURE_CACHE ?? join(workspace.root, "cache");

  async function deploy(changes: Overrides) {
    writeFiles(workspace.content, withOverrides(content, { ...files, ...changes }));
    const { status, stderr } = await labsite(["build"], {
      cwd: workspace.root,
      env: { LABSITE_CACHE, ...env },
    });
    if (status !== 0) throw new Error(stderr);
  }

  await deploy({});
  const server = await startServer({ site, data, env: { INQUIRY_RATE_LIMIT: "0", ...env } });
  async function stop() {
    await server.stop();
    workspace.remove();
  }
  return { url: server.url, folder: site, data, deploy, stop };
}

export type BuiltSite = Awaited<ReturnType<typeof startSite>>;
