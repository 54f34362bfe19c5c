import { slug } from "../../model/site/routes.ts";
import { limits } from "../limits.ts";
import { quote } from "../problems/phrasing.ts";
import type { Problems } from "../problems/problems.ts";
import { fileSchemas } from "../schema/schemas.ts";
import { routeFault } from "./inventory.ts";
import { type JsonNode, nodeAt, textAt } from "./json-node.ts";

/** The route of the page that lists the news. There need be no such page. */
export const newsRoute = (news: JsonNode | undefined): string =>
  (textAt(news, "page") ?? fileSchemas.news.properties.page.default).trim().replace(/\/$/, "");

/** The route of a news item that has a text of its own. `fillIn` is for a file whose constants are not filled in yet. */
export function storyRoute(item: JsonNode, fillIn = (text: string): string => text): string | undefined {
  const [title, created, typed] = ["title", "created", "address"].map((name) =>
    fillIn(textAt(item, name) ?? ""),
  );
  if (!title || !created || !(nodeAt(item, "body") ?? nodeAt(item, "file"))) return undefined;
  const route = `${newsRoute(item.parent?.parent)}/${typed || slug(title) || created}`;
  return typed || route.length <= limits.addressCharacters
    ? route
    : route.slice(0, limits.addressCharacters + 1).replace(/-[^-/]*$/, "");
}

/** Gives each news item that has a text of its own an address. */
export function findStories(
  news: JsonNode | undefined,
  pages: Map<string, unknown>,
  problems: Problems,
): Map<string, JsonNode> {
  const stories = new Map<string, JsonNode>();
  const taken = new Set([...pages.keys()].map((route) => route.toLowerCase()));
  for (const item of nodeAt(news, "items")?.items ?? []) {
    const [title, created] = [textAt(item, "title"), textAt(item, "created")];
    if (!title || !created) continue;
    const route = storyRoute(item);
    if (!route) {
      const unshown = nodeAt(item, "blocks") ?? nodeAt(item, "address");
      const message = `This item only links to another site, so it has no page for ${quote(unshown?.name ?? "")}.`;
      if (unshown)
        problems.error(unshown, message, 'Give it a "body" in place of its "link", or delete this.', {
          formMessage: "This item only links to another site, so it has no page of its own.",
          formHint: "Give it a story in place of its link, or delete this.",
        });
      continue;
    }

    const fault = taken.has(route.toLowerCase())
      ? {
          message: `The address ${quote(route)} already belongs to another story or page.`,
          hint: `Give this story one of its own, as in "address": "${slug(`${created} ${title}`)}".`,
          formHint: "Give this story an address of its own.",
        }
      : routeFault(route);
    if (fault) problems.add("error", nodeAt(item, "address") ?? item, fault);
    else stories.set(route, item);
    taken.add(route.toLowerCase());
  }
  return stories;
}
