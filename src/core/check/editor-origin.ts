// Any script of an origin can open the editor there and read the token as it is typed. So signing in needs an origin
// where no script but the engine's can run.
import { editorPaths } from "../../model/api/editor.ts";
import { joinWords, quote } from "../problems/phrasing.ts";
import { type Content, takenRoutes } from "../read/content.ts";
import { nodeAt } from "../read/json-node.ts";
import type { Context } from "../resolve/context.ts";
import { hasBundledServer } from "../../model/api/addresses.ts";
import type { FileSource } from "../read/file-source.ts";
import { canRunScript } from "../media/scripts.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import { withSettings } from "../site/settings.ts";
import { checklist } from "./release.ts";

type SiteWithSettings = ReturnType<typeof withSettings>;

/** These hosts publish each of an owner's projects in a folder of that one name, or of its custom domain. */
const ownersPages = /\.git(hub|lab)\.io$/i;

const hostOf = (url = ""): string | undefined => (URL.canParse(url) ? new URL(url).host : undefined);

function sharersOf(site: SiteWithSettings): string[] {
  const { analytics, api, basePath, editor, url } = site;
  const isApiHere = api.base !== "none" && (!hostOf(api.base) || hostOf(api.base) === hostOf(url));
  const isOwnersPages = [url, editor?.repository].some((name = "") => ownersPages.test(name));
  return [
    analytics?.service === "ga4" && "Google's analytics script",
    basePath && `whatever else is published beside ${quote(basePath)}`,
    !basePath && isOwnersPages && "the owner's other projects",
    isApiHere && !hasBundledServer(site) && "the other program that takes the inquiries",
  ].filter((sharer): sharer is string => Boolean(sharer));
}

const scriptedRootFiles = ({ files }: Content, source: FileSource): string[] =>
  [...files]
    .filter(([path, entry]) => path.startsWith("root/") && canRunScript(path, () => source.read(entry.path)))
    .map(([path]) => `the file ${quote(path)}`);

/** Says whether the editor may ask for a token at the site's own address, and warns if that leaves it with none. */
export function checkEditorOrigin({ context, site: written }: ResolvedSite): boolean {
  const { source, content, problems, settings, release, otherScripts } = context;
  const node = nodeAt(content.documents.get("site.json"), "editor");
  if (!node || !written?.editor) return false;
  const site = withSettings(written, settings);
  const ownHost = hostOf(written.editor.url);
  if (ownHost) {
    const [owner] = written.editor.repository.toLowerCase().split("/");
    if ([hostOf(site.url), hostOf(site.api.base), `${owner}.github.io`].includes(ownHost))
      problems.error(
        nodeAt(node, "url") ?? node,
        `The editor cannot stand at ${quote(ownHost)}, where other pages are published too.`,
        "Give it a name that serves nothing else, as in https://edit.example.com.",
      );
    return false;
  }
  const sharers = [...sharersOf(site), ...scriptedRootFiles(content, source), ...(otherScripts?.() ?? [])];
  if (sharers.length === 0) return true;
  problems.add("warning", node, {
    message: `Staff cannot sign in to the editor, because ${joinWords(sharers, "or")} could read their tokens at the site's address.`,
    hint: 'Give the editor an address of its own, in its "url". Whoever hosts the site then publishes there what "labsite build --editor-out DIR" writes.',
    formHint: "Give the editor an address of its own, and ask whoever hosts the site to publish it there.",
    group: release ? checklist.address : undefined,
  });
  return false;
}

/** The address is the editor's only in a site that publishes it, so that an older site keeps its page. */
export function checkEditorAddress({ content, problems }: Context): void {
  const editor = nodeAt(content.documents.get("site.json"), "editor");
  const ofRootFiles = [...content.files.keys()].map(
    (path) => /^root(\/.+?)(\/index)?\.html$/.exec(path)?.[1],
  );
  const routes = [...takenRoutes(content), ...ofRootFiles];
  if (!editor || !routes.some((route) => route?.toLowerCase() === editorPaths.page)) return;
  const message = `The editor would stand at ${quote(editorPaths.page)}, and the site uses that address already.`;
  problems.error(editor, message, "Rename that page, or delete that old address from redirects.json.", {
    formHint: "Rename that page, or delete that old address.",
  });
}
