import { smallSite, smallText } from "../../core/small-site.ts";
import { repositoryName } from "../../support/github/repository.ts";
import sharePictureCache from "../../support/picture-cache.ts";
import { startSite } from "./built-site.ts";

/** The editor holds nothing of the content, so a small site publishes it for every test. */
const withEditor = smallSite({
  "site.json": { ...JSON.parse(smallText("site.json")), editor: { repository: repositoryName } },
});

/** One build of the frozen site serves every test that needs no other. */
export default async function globalSetup() {
  const removeCache = sharePictureCache();
  const [site, editor] = await Promise.all([
    startSite({ byCommand: true }),
    startSite({ content: withEditor, byCommand: true }),
  ]);
  process.env.TEST_SITE_URL = site.url;
  process.env.TEST_EDITOR_URL = editor.url;
  return () => Promise.all([site.stop(), editor.stop()]).then(removeCache);
}
