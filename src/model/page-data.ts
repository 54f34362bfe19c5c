import type { Calendar } from "./calendar.ts";
import type { Action, Labels, Navigation, Site } from "./content.generated.ts";
import type { Complete, IconShape, PageBody, Resolved } from "./fields.ts";
import type { Wording } from "./inquiry.ts";
import type { OtherTests } from "./lab/tests.ts";
import type { Blog } from "./news.ts";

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

/** What every page shares. It is inlined in the first page and kept while the visitor moves on. */
export interface SiteData extends Resolved<Site> {
  basePath: string;
  calendar: Calendar;
  navigation: Resolved<Navigation>;
  labels: Complete<Labels>;
  inquiry: Wording;
  icons: Partial<Record<InterfaceIcon, IconShape>>;
  /** Changes whenever the engine or the rest of this data does. */
  build: string;
}

/** Everything that is needed to show one route. */
export interface PageData extends PageBody, OtherTests {
  scroll?: "instant" | "animated";
  /** By id, the other names that links may use for a place. */
  aliases?: Record<string, string[]>;
  breadcrumbs: Resolved<Action>[];
  /** Whether the first block takes the place of the heading. */
  hasOpening: boolean;
  /** The types of all the blocks that it shows, whose code must be there before it is drawn. */
  blockTypes: string[];
  /** The newest items of the content, for a page that shows news. */
  news?: Blog[];
}

/** What a page's HTML hands to its script. */
export interface InitialData {
  site: SiteData;
  page: PageData;
}

/** What the browser fetches to show the next page. */
export interface PageResponse {
  build: string;
  page: PageData;
}

/** The renderer, as the build sees it. */
export type RenderPage = (data: InitialData) => string;
