import type { OwnForm, Wording } from "../inquiry/form.ts";
import type { Offer } from "../inquiry/offers.ts";
import type { Calendar } from "../time/calendar.ts";

/** What a built site tells its server, in labsite.json. The file also marks a folder as a build's output. */
export interface SiteManifest {
  format: 1;
  name: string;
  language: string;
  /** Empty, or a path such as /lab. */
  basePath: string;
  /** The official address, once one is set. */
  url?: string;
  home: string;
  /** Maps old routes to present ones. */
  redirects: Record<string, string>;
  /** Maps a download's hashed address, without the hash, to its permanent address. */
  downloads?: Record<string, string>;
  contentSecurityPolicy: string;
  companyCode: string;
  contact: { phone: string; email: string };
  inquiry: Wording;
  itemsTitle: string;
  colours: { brand: string; accent: string };
  forms: OwnForm[];
  offers: Offer[];
  /** The site's clock, by which the inbox shows its times. */
  calendar?: Calendar;
  hasEditor?: boolean;
  /** What the site was built from, if the build was told. */
  commit?: string;
  /** What differs in each other language. */
  translations?: ManifestWords[];
}

export type ManifestWords = Pick<
  SiteManifest,
  "name" | "language" | "inquiry" | "itemsTitle" | "forms" | "offers"
>;

/** The site as a visitor of one language meets it. */
export interface LocalManifest extends SiteManifest {
  /** Between the base path and a route, as in /fr. */
  prefix: string;
}

export function manifestIn(manifest: SiteManifest, language?: string): LocalManifest {
  const translation = manifest.translations?.find((each) => each.language === language);
  return { ...manifest, ...translation, prefix: translation ? `/${language}` : "" };
}
