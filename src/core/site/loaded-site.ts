import type { BlockDefinitions } from "../../model/content/block-definition.ts";
import type { Site } from "../../model/content/content.generated.ts";
import type { IconShape, Resolved } from "../../model/content/fields.ts";
import type { OwnForm } from "../../model/inquiry/form.ts";
import { interfaceIcons, type PageData, type SiteData } from "../../model/site/page-data.ts";
import { paths } from "../../model/site/routes.ts";
import type { Offer } from "../../model/inquiry/offers.ts";
import { overrideWording, withPluralLanguage } from "../../model/content/wording.ts";
import { type AssembledPages, assemblePages } from "./assemble.ts";
import { requestOffers } from "../lab/askables.ts";
import { type DerivedPictures, derivePictures } from "../media/derived.ts";
import type { MediaLibrary } from "../media/library.ts";
import type { Asset } from "../media/recipes.ts";
import { newsCards, type NewsItem } from "./news.ts";
import { nodeAt } from "../read/json-node.ts";
import { newsRoute } from "../read/stories.ts";
import { memoize } from "../helpers/memoize.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import { withSettings } from "./settings.ts";
import { ownValues } from "./resolved-fields.ts";
import { defaultWording, type EngineWording, shippedWording } from "./wording.ts";
import type { Context } from "../resolve/context.ts";
import { markPlace } from "../resolve/marking.ts";
import { labelsOf } from "../translate/sources.ts";
import { calendarOf } from "./calendar.ts";

export interface LoadedSite extends DerivedPictures {
  /** The build is named once the engine's files are known. */
  shared: Omit<SiteData, "build">;
  /** The pages by route, in the order of their files' names, followed by the stories. */
  pages: Map<string, PageData>;
  notFound: PageData;
  filesByRoute: ResolvedSite["filesByRoute"];
  partsByRoute: ResolvedSite["partsByRoute"];
  /** The editor's settings, which are not sent to visitors. */
  editor: Site["editor"];
  /** When each page that has such a day is to be reviewed, by its route. These are not sent either. */
  reviewDays: Map<string, string>;
  news: NewsItem[];
  redirects: Record<string, string>;
  forms: OwnForm[];
  offers: Offer[];
  /** Everything that can be asked for, in the catalogue's order. */
  tests: AssembledPages["askable"];
  /** Every picture, font and download to publish, by its address. */
  assets: ReadonlyMap<string, Asset>;
  downloads: MediaLibrary["downloads"];
  framing: MediaLibrary["framing"];
  crops: MediaLibrary["crops"];
  definitions: BlockDefinitions;
  icons: ReadonlyMap<string, IconShape>;
  /** Whether a text, entry or page only stands in for the real thing. */
  isStandIn(value: string | object): boolean;
  /** The same site in each of its other languages. They are resolved when first asked for. */
  translations(): LoadedSite[];
  /** A copy of the site for the renderer, in which each untranslated text is marked with its language. */
  forDrawing(): LoadedSite;
}

export function pageForDrawing(site: LoadedSite, route: string): PageData {
  const { pages, notFound } = site.forDrawing();
  return pages.get(route) ?? notFound;
}

export const inEachLanguage = (site: LoadedSite): LoadedSite[] => [site, ...site.translations()];

/** What stands between the site's root and a route: nothing, or a language as in /fr. */
export const prefixOf = ({ shared }: LoadedSite): string => shared.routeBase.slice(shared.basePath.length);

/** Every page that a visitor can meet. */
export const allPages = ({ pages, notFound }: LoadedSite): PageData[] => [...pages.values(), notFound];

function placeholderTest({ context: { content, standIns }, pages }: ResolvedSite): LoadedSite["isStandIn"] {
  const texts = [...content.constants.all.values()]
    .filter(({ entry }) => nodeAt(entry, "placeholder"))
    .map(({ node }) => String(node.value));
  return (value) =>
    typeof value === "string"
      ? standIns.has(pages.get(value) ?? {}) || texts.some((text) => text && value.includes(text))
      : standIns.has(value);
}

/** The texts of labels.json or inquiry.json, where they need translating or marking. */
function labelOverrides(name: keyof EngineWording, context: Context): object {
  const { content, translator, isPreview } = context;
  const labels = translator || isPreview ? labelsOf(name, content, translator?.language) : [];
  return labels.reduce((all, label) => {
    const text = markPlace(translator?.show(label) ?? content.constants.expand(label.text), label, context);
    const [first = "", ...rest] = label.path;
    return overrideWording(all, {
      [first]: rest.reduceRight<unknown>((inner, step) => ({ [step]: inner }), text),
    });
  }, {});
}

function resolveWording({ context, site, labels, inquiry }: ResolvedSite): EngineWording {
  const defaults = shippedWording(site?.language) ?? defaultWording;
  const wording: EngineWording = {
    labels: overrideWording(overrideWording(defaults.labels, labels), labelOverrides("labels", context)),
    inquiry: overrideWording(overrideWording(defaults.inquiry, inquiry), labelOverrides("inquiry", context)),
  };
  const language = context.translator?.language ?? site?.language ?? "en";
  return JSON.parse(withPluralLanguage(JSON.stringify(wording), language));
}

function languagesOf(
  { language, translations = [] }: Resolved<Site>,
  basePath: string,
): SiteData["languages"] {
  if (translations.length === 0) return undefined;
  const own =
    new Intl.DisplayNames(language, { type: "language" }).of(language.split("-")[0] ?? "") ?? language;
  return [
    { language, name: own.charAt(0).toLocaleUpperCase(language) + own.slice(1), routeBase: basePath },
    ...translations.map((each) => ({
      language: each.language,
      name: each.name,
      routeBase: `${basePath}/${each.language}`,
    })),
  ];
}

/** Assembles a view's pages. The result is cached, since the check needs them too. */
export const pagesOf = memoize((resolved: ResolvedSite): AssembledPages | undefined => {
  const { context, site, pages, news, catalogue } = resolved;
  const { content, definitions, settings } = context;
  const route = newsRoute(content.documents.get("news.json"));
  if (!site) return undefined;
  const cards = newsCards(news, withSettings(site, settings));
  function titleElsewhere(other: string): string | undefined {
    const title = context.isPreview ? nodeAt(content.pages.get(other), "title") : undefined;
    return title && (context.translator?.text(title) ?? content.constants.expand(title.typed ?? ""));
  }
  return assemblePages(
    pages,
    { ...site, labels: resolveWording(resolved).labels, rows: catalogue?.tests },
    definitions,
    { route, cards },
    titleElsewhere,
  );
});

/** Puts together a view of content that has no error. */
export function assembleSite(resolved: ResolvedSite, day: string): LoadedSite | undefined {
  const { context, site, navigation, news } = resolved;
  const { definitions, host, media, settings, rootFiles } = context;
  const translation = context.translator?.language;
  const { pages: all, newsPage, askable = [], ownForms = {} } = pagesOf(resolved) ?? {};
  const pages = new Map(all);
  const notFound = pages.get(paths.notFound);
  if (!site || !navigation || !notFound) return undefined;
  const forms = [
    ...[...pages.values()].flatMap(({ blocks }) => ownValues(blocks, definitions, "form")),
    ...resolved.spareForms,
  ];
  pages.delete(paths.notFound);
  const { labels, inquiry } = resolveWording(resolved);
  const { editor, ...configured } = withSettings(site, settings);
  const { basePath } = configured;
  const redirects = Object.fromEntries(resolved.redirects?.redirects.map(({ from, to }) => [from, to]) ?? []);
  const language = translation ?? site.language;
  const loaded: LoadedSite = {
    shared: {
      ...configured,
      day,
      calendar: { ...calendarOf(site, translation), firstDay: labels.hours.firstDay },
      language,
      routeBase: translation ? `${basePath}/${translation}` : basePath,
      languages: languagesOf(site, basePath),
      navigation,
      newsPage,
      ownForms,
      labels,
      inquiry: { ...inquiry, prices: { ...site.prices, language } },
      icons: Object.fromEntries(interfaceIcons.map((name) => [name, host.icons.get(name)])),
    },
    pages,
    notFound,
    filesByRoute: resolved.filesByRoute,
    partsByRoute: resolved.partsByRoute,
    editor,
    reviewDays: new Map(
      [...resolved.pages].flatMap(([route, { nextReview }]) => (nextReview ? [[route, nextReview]] : [])),
    ),
    news,
    redirects,
    forms: [...new Map(forms.map((form) => [form.name, form])).values()],
    tests: askable,
    offers: requestOffers(askable, redirects, { ...site, labels, language }),
    ...derivePictures(site, [...pages.values()], media, definitions),
    assets: new Map([...media.assets, ...rootFiles]),
    downloads: media.downloads,
    framing: media.framing,
    crops: media.crops,
    definitions,
    icons: host.icons,
    isStandIn: placeholderTest(resolved),
    translations: () => [],
    forDrawing: () => loaded,
  };
  return loaded;
}
