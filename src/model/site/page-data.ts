import type { Calendar } from "../time/calendar.ts";
import type { Action, Labels, Navigation, Site } from "../content/content.generated.ts";
import type { Complete, IconShape, PageBody, PictureData, Resolved } from "../content/fields.ts";
import type { Wording } from "../inquiry/form.ts";
import type { OriginalNames, OtherTests } from "../lab/tests.ts";
import type { NewsCard, Story } from "../api/news.ts";

/** The icons that the engine's own controls use. */
export const interfaceIcons = [
  "arrow-right",
  "arrow-up",
  "check",
  "chevron-down",
  "chevron-left",
  "chevron-right",
  "clipboard-list",
  "download",
  "info",
  "layers",
  "link",
  "mail",
  "map-pin",
  "menu",
  "pause",
  "phone",
  "play",
  "plus",
  "printer",
  "search",
  "triangle-alert",
  "x",
] as const;

export type InterfaceIcon = (typeof interfaceIcons)[number];

/** What every page shares. It comes with the first page and is kept while the visitor moves on. */
export interface SiteData extends Resolved<Site>, OriginalNames {
  /** The prefix of every file's address. */
  basePath: string;
  /** The prefix of every route and its data: the base path, and in a translation its language. */
  routeBase: string;
  /** The main one first. A site with one language has none of these. */
  languages?: { language: string; name: string; routeBase: string }[];
  /** Tells the bundled server that a form was filled in a translation. */
  languageQuery?: string;

  calendar: Calendar;
  /** The day that it was built for, as year-month-day. */
  day: string;
  /** The route of the page that lists all news, if there is one. */
  newsPage?: string;
  /** Each link to a form that some test has as its own, with that form's name. */
  ownForms: Record<string, string>;
  navigation: Resolved<Navigation>;
  labels: Complete<Labels>;
  inquiry: Wording;
  icons: Partial<Record<InterfaceIcon, IconShape>>;
  /** Changes whenever the engine or the rest of this data does. */
  build: string;
}

/** Everything that is needed to show one route. */
export interface PageData extends PageBody, OtherTests {
  fullTitle?: string;
  scroll?: "instant" | "animated";
  /** The other names that links may use for a place, keyed by its id. */
  aliases?: Record<string, string[]>;
  breadcrumbs: Resolved<Action>[];
  /** Which of the blocks takes the place of the heading, if one does. */
  openingAt?: number;
  sharePicture?: PictureData;
  story?: Story;
  /** The types of all the blocks that it shows, whose code must be there before it is drawn. */
  blockTypes: string[];
  /** The newest items of the content, for a page that shows news. */
  news?: NewsCard[];
}

/** When a notice shows, in milliseconds, and the name that its dismissal is remembered by. */
export interface NoticeTime {
  key: string;
  start?: number;
  end?: number;
}

/** What a page is drawn from. */
export interface InitialData {
  site: SiteData;
  page: PageData;
}

/** The bulk of the site's data, which seldom changes. It is one file for all pages, and comes with the scripts. */
export type InterfaceData = Pick<SiteData, "labels" | "inquiry" | "icons">;

/** The rest, which a page's HTML holds. */
export interface InlinedData {
  site: Omit<SiteData, keyof InterfaceData>;
  page: PageData;
}

/** What the browser fetches to show the next page. */
export interface PageResponse {
  build: string;
  page: PageData;
}

/** The renderer, as the build sees it. */
export type RenderPage = (data: InitialData) => string;
