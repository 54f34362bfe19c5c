import type { PageData, SiteData } from "../site/page-data.ts";

/** No page can have this route, because none may start with an underscore. */
export const galleryRoute = "/_blocks";

/** The messages between the preview's server and its pages, which travel on vite's socket. */
export const previewEvents = {
  /** To every page: the content was loaded again. */
  changed: "labsite:changed",
  /** To the server, with a route. */
  ask: "labsite:ask",
  /** The reply, with a PreviewAnswer. */
  answer: "labsite:answer",
} as const;

/** What the check says about the content as it is now. */
export interface Report {
  errors: string[];
  warnings: string[];
}

export interface FieldReference {
  /** The field's path, as in cards[].title. */
  name: string;
  kind: string;
  isRequired: boolean;
  description: string;
}

export interface BlockReference {
  type: string;
  description: string;
  fields: FieldReference[];
  /** The block's examples as JSON, ready to copy. */
  examples: string[];
}

export interface PreviewView {
  site: SiteData;
  page: PageData;
  styles: string;
  /** The font rules. They are kept apart from the styles, since rewriting them loads the font again. */
  fonts: string;
  /** Changes with the news, which a page fetches by itself. */
  newsVersion: string;
  /** Present for the gallery, whose page holds these blocks' examples in the same order. */
  gallery?: BlockReference[];
}

export interface PreviewAnswer {
  route: string;
  /** Rises with each load of the content. */
  edition: number;
  report: Report;
  /** The view of the last content that had no error, or undefined until there has been some. */
  view?: PreviewView;
}
