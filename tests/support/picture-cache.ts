import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the builds of one test run a cache to share, so that each picture is converted once. */
export default function sharePictureCache() {
  const cache = mkdtempSync(join(tmpdir(), "labsite-test-cache-"));
  process.env.TEST_PICTURE_CACHE = cache;
  return () => rmSync(cache, { recursive: true, force: true });
}
