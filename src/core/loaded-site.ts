import type { BlockDefinitions } from "../model/block-definition.ts";
import type { IconShape } from "../model/fields.ts";
import type { OwnForm } from "../model/form.ts";
import { interfaceIcons, type PageData, type SiteData } from "../model/page-data.ts";
import { paths } from "../model/routes.ts";
import type { Offer } from "../model/offers.ts";
import { overridden } from "../model/wording.ts";
import { type AssembledPages, assemblePages } from "./assemble.ts";
import { requestOffers } from "./lab/askables.ts";
import { type DerivedPictures, derivePictures } from "./media/derived.ts";
import type { MediaLibrary } from "./media/library.ts";
import type { Asset } from "./media/recipes.ts";
import { newsCards, type NewsItem } from "./news.ts";
import { nodeAt } from "./read/json-node.ts";
import { newsRoute } from "./read/stories.ts";
import type { ResolvedSite } from "./resolve/site.ts";
import { withSettings } from "./settings.ts";
import { ownValues } from "./walk.ts";
import { defaultWording } from "./wording.ts";

export interface LoadedSite extends DerivedPictures {
  /** The build is named once the engine's files are known. */
  shared: Omit<SiteData, "build">;
  /** By route, in the order of their files' names, and then the stories. */
  pages: Map<string, PageData>;
  notFound: PageData;
  news: NewsItem[];
  redirects: Record<string, string>;
  forms: OwnForm[];
  offers: Offer[];
  /** Every picture, font and download to publish, by its address. */
  assets: ReadonlyMap<string, Asset>;
  downloads: MediaLibrary["downloads"];
  framing: MediaLibrary["framing"];
  crops: MediaLibrary["crops"];
  definitions: BlockDefinitions;
  icons: ReadonlyMap<string, IconShape>;
  /** Whether a text, entry or page only stands in for the real thing. */
  isStandIn(value: string | object): boolean;
}

/** Every page that a visitor can meet. */
export const allPages = ({ pages, notFound }: LoadedSite): PageData[] => [...pages.values(), notFound];

function standInTest({ context: { content, standIns }, pages }: ResolvedSite): LoadedSite["isStandIn"] {
  const texts = [...content.constants.all.values()]
    .filter(({ entry }) => nodeAt(entry, "placeholder"))
    .map(({ node }) => String(node.value));
  return (value) =>
    typeof value === "string"
      ? standIns.has(pages.get(value) ?? {}) || texts.some((text) => text && value.includes(text))
      : standIns.has(value);
}

export function pagesOf({ context, site, pages, news, labels }: ResolvedSite): AssembledPages | undefined {
  const { content, definitions, settings } = context;
  const route = newsRoute(content.documents.get("news.json"));
  return (
    site &&
    assemblePages(pages, { ...site, labels: overridden(defaultWording.labels, labels) }, definitions, {
      route,
      cards: newsCards(news, withSettings(site, settings)),
    })
  );
}

/** Puts together a view of content that has no error. */
export function loadedSite(
  resolved: ResolvedSite,
  time: Pick<SiteData, "calendar" | "day">,
  rootFiles: Map<string, Asset>,
): LoadedSite | undefined {
  const { context, site, navigation, news } = resolved;
  const { definitions, host, media, settings } = context;
  const { pages, newsPage, askable = [] } = pagesOf(resolved) ?? {};
  const notFound = pages?.get(paths.notFound);
  if (!site || !navigation || !pages || !notFound) return undefined;
  const forms = [
    ...[...pages.values()].flatMap(({ blocks }) => ownValues(blocks, definitions, "form")),
    ...resolved.spareForms,
  ];
  pages.delete(paths.notFound);
  const labels = overridden(defaultWording.labels, resolved.labels);
  const redirects = Object.fromEntries(resolved.redirects?.redirects.map(({ from, to }) => [from, to]) ?? []);
  return {
    shared: {
      ...withSettings(site, settings),
      ...time,
      navigation,
      newsPage,
      labels,
      inquiry: overridden(defaultWording.inquiry, resolved.inquiry),
      icons: Object.fromEntries(interfaceIcons.map((name) => [name, host.icons.get(name)])),
    },
    pages,
    notFound,
    news,
    redirects,
    forms: [...new Map(forms.map((form) => [form.name, form])).values()],
    offers: requestOffers(askable, redirects, labels),
    ...derivePictures(site, [...pages.values()], media, definitions),
    assets: new Map([...media.assets, ...rootFiles]),
    downloads: media.downloads,
    framing: media.framing,
    crops: media.crops,
    definitions,
    icons: host.icons,
    isStandIn: standInTest(resolved),
  };
}
