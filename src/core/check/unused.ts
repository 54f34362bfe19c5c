import type { SharedPart } from "../../model/content/block-definition.ts";
import type { AssembledPages } from "../site/assemble.ts";
import { groupBy } from "../helpers/group-by.ts";
import { testRoutes } from "../lab/catalogue.ts";
import { quote } from "../problems/phrasing.ts";
import { wholeFile } from "../problems/problems.ts";
import { positionOfName } from "../read/json-node.ts";
import { newsRoute } from "../read/stories.ts";
import type { Context } from "../resolve/context.ts";
import { anyShows } from "../site/resolved-fields.ts";
import { sharedValue } from "../read/constants.ts";

function reachableRoutes(
  { references, content, definitions }: Context,
  { pages, newsPage }: AssembledPages,
): Set<string> {
  // An old address leads to a page, but nobody finds the page by it.
  const links = references.filter(({ place }) => place.file.path !== "redirects.json");
  const linksByPage = groupBy(links, ({ from }) => from);
  const reached = new Set([""]);
  for (const route of reached) {
    const shows = (part: SharedPart): boolean =>
      anyShows(pages.get(route)?.blockTypes ?? [], part, definitions);
    for (const link of linksByPage.get(route) ?? []) reached.add(link.route);
    if (shows("tests")) for (const listed of testRoutes(content)) reached.add(listed);
    if (shows("news")) for (const listed of [newsPage ?? "", ...content.stories.keys()]) reached.add(listed);
  }
  return reached;
}

/** Warns of what no visitor would ever see. Only for a site without errors, as a broken file hides its links. */
export function checkUnused(context: Context, site: AssembledPages): void {
  const { content, problems, usedFiles } = context;
  const reached = reachableRoutes(context, site);
  const [story] = [...content.stories].filter(([route]) => site.pages.has(route));
  if (story && !site.newsPage) {
    const route = newsRoute(content.documents.get("news.json"));
    const hint = `Add pages${route}.json with a news block, or name such a page in this file's "page".`;
    const message = `No page at ${quote(route)} lists the news, so older stories cannot be browsed.`;
    problems.warn(story[1], message, hint, { formHint: "Add a page at that address, with a news block." });
  }
  for (const [route, page] of content.pages) {
    if (!page || reached.has(route) || !site.pages.has(route)) continue;
    const hint = "Add it to the menu in navigation.json, or link to it from another page.";
    problems.warn(page, `No link leads visitors to the page ${quote(route)}.`, hint, {
      formHint: "Add it to the menu, or link to it from another page.",
    });
  }
  for (const path of content.files.keys()) {
    if (!/^(media|faqs|forms|text)\//.test(path) || usedFiles.has(path)) continue;
    const message = "This file is unused: no page shows it.";
    problems.warn(wholeFile(path), message, "Name it in a page, or delete it.", {
      topic: "unused",
      formHint: "Use it on a page, or delete it.",
    });
  }
  for (const [name, { entry, isUsed }] of content.constants.all) {
    if (isUsed) continue;
    const message = `The constant ${quote(name)} is unused.`;
    problems.warn(positionOfName(entry), message, `Write {{${name}}} in a text, or delete it.`, {
      topic: "unused",
      formMessage: `The ${sharedValue(name)} is unused.`,
      formHint: "Insert it in a text, or delete it.",
    });
  }
}
