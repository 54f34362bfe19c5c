import sharePictureCache from "../../support/picture-cache.ts";
import { startSite } from "./built-site.ts";

/** One build of the frozen site serves every test that needs no other. */
export default async function globalSetup() {
  const removeCache = sharePictureCache();
  const site = await startSite({ byCommand: true });
  process.env.TEST_SITE_URL = site.url;
  process.env.TEST_SITE_FOLDER = site.folder;
  return () => site.stop().then(removeCache);
}
