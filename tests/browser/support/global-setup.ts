import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSite } from "./built-site.ts";

/** One build of the frozen site serves every test that needs no other. */
export default async function globalSetup() {
  const cache = mkdtempSync(join(tmpdir(), "labsite-test-cache-"));
  process.env.TEST_PICTURE_CACHE = cache;
  const site = await startSite();
  process.env.TEST_SITE_URL = site.url;
  process.env.TEST_SITE_FOLDER = site.folder;
  return async () => {
    await site.stop();
    rmSync(cache, { recursive: true, force: true });
  };
}
