import { join } from "node:path";
import { updateFolder } from "../../../src/build/output/update-folder.ts";
import { labsite } from "../../support/cli.ts";
import {
  contentOnDisk,
  type Files,
  frozenContent,
  type Overrides,
  withOverrides,
  writeFiles,
} from "../../support/content.ts";
import { onlyPages } from "../../support/only-pages.ts";
import { startServer } from "../../support/serve.ts";
import { writeSiteOf } from "../../support/write-site.ts";

export interface SiteOptions {
  /** By default, the frozen site. */
  content?: Files;
  /** Cuts the frozen site down to these routes, /contact and the pages in `files`. */
  pages?: string[];
  files?: Overrides;
  /** Settings for both the build and the server. */
  env?: Record<string, string>;
  /** Runs `labsite build`, which also writes the editor, a site's own blocks and the compressed copies. */
  byCommand?: boolean;
}

/** Builds a site, changed as asked, and runs `labsite serve` on it. */
export async function startSite(options: SiteOptions = {}) {
  const { content = frozenContent(), pages, files = {}, env = {}, byCommand } = options;
  const workspace = contentOnDisk({});
  const [site, data] = [join(workspace.root, "dist"), join(workspace.root, "data")];

  async function runBuild(all: Files) {
    writeFiles(workspace.content, all);
    const LABSITE_CACHE = process.env.TEST_PICTURE_CACHE ?? "";
    const { status, stderr } = await labsite(["build"], {
      cwd: workspace.root,
      env: { LABSITE_CACHE, ...env },
    });
    if (status !== 0) throw new Error(stderr);
  }

  const writeUncompressed = (all: Files) =>
    updateFolder(site, async ({ writePlain }) => {
      await writeSiteOf(all, env, {
        writePlain,
        write: async (address, bytes) => writePlain(address, bytes),
      });
    });

  async function deploy(changes: Overrides) {
    const overrides = { ...files, ...changes };
    const all = withOverrides(content, pages ? onlyPages(pages, overrides) : overrides);
    await (byCommand ? runBuild(all) : writeUncompressed(all));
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
