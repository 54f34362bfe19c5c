import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { NewsCard } from "../../model/api/news.ts";
import type { PageData, SiteData } from "../../model/site/page-data.ts";
import { type Catalogue, catalogueOf } from "../lab/catalogue.ts";
import { bodyOf, openingIndex } from "../resolve/page-body.ts";
import type { ResolvedPage } from "../resolve/site.ts";
import { anyShows, ownValues, shownBlocks } from "./resolved-fields.ts";

export interface AssembledPages {
  pages: Map<string, PageData>;
  newsPage?: string;
  askable: Catalogue["all"];
  ownForms: Catalogue["ownForms"];
}

const longestTrail = 8;
const mostPrerenderedNews = 12;

/** Adds to each page what only the whole site knows, such as its breadcrumbs. */
export function assemblePages(
  pages: Map<string, ResolvedPage>,
  site: Parameters<typeof catalogueOf>[2] & Pick<SiteData, "home">,
  definitions: BlockDefinitions,
  news: { cards: NewsCard[]; route: string },
  /** The title of a page that the site has, and that a preview has not resolved. */
  titleElsewhere: (route: string) => string | undefined,
): AssembledPages {
  const { home } = site;
  const bodies = [...pages].map(([route, page]) => bodyOf(route, page, definitions));
  const embeds = bodies.flatMap((host) =>
    ownValues(host.blocks, definitions, "embed").map(({ route }) => [route, host.route] as const),
  );
  const hosts = new Map(embeds.toReversed());
  const catalogue = catalogueOf(
    bodies,
    embeds.map(([route]) => route),
    site,
    definitions,
  );

  const titleOf = (route: string): string | undefined => pages.get(route)?.title ?? titleElsewhere(route);

  function parentOf(route: string): string {
    const folder = route.slice(0, route.lastIndexOf("/"));
    return pages.get(route)?.parent ?? hosts.get(route) ?? (titleOf(folder) === undefined ? home : folder);
  }

  function breadcrumbsOf(route: string): PageData["breadcrumbs"] {
    const trail = new Set([route]);
    for (const step of trail) if (step !== home && trail.size < longestTrail) trail.add(parentOf(step));
    const above = [...trail.add(home)].slice(1).toReversed();
    return above.map((link) => ({ link, label: titleOf(link) ?? link }));
  }

  const assembled = new Map<string, PageData>(
    bodies.map((body) => {
      const { route, blocks } = body;
      const blockTypes = [...new Set(shownBlocks(blocks, definitions).map(({ type }) => type))];
      const { fullTitle, scroll, aliases, sharePicture, story } = pages.get(route) ?? {};
      const cards = route === news.route ? news.cards : news.cards.slice(0, mostPrerenderedNews);
      const page = {
        ...body,
        fullTitle,
        scroll,
        aliases,
        sharePicture,
        story,
        breadcrumbs: breadcrumbsOf(route),
        openingAt: openingIndex(blocks, definitions),
        blockTypes,
        news: anyShows(blockTypes, "news", definitions) ? cards : undefined,
        ...catalogue.toldTo(route),
      };
      return [route, page];
    }),
  );
  return {
    pages: assembled,
    askable: [...catalogue.all, ...catalogue.services],
    ownForms: catalogue.ownForms,
    newsPage: assembled.get(news.route)?.news && news.route,
  };
}
