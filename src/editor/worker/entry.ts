// The core, off the page's thread. One such worker draws the preview and another checks, so neither waits.
import { expose } from "comlink";
import { shippedBlocks } from "../../blocks/definitions.generated.ts";
import {
  type Changes as SiteChanges,
  compareVersions,
  type SiteVersion,
} from "../../core/changes/compare.ts";
import { examplesRoute, withExamples } from "../../core/schema/examples.ts";
import { type FileSource, memorySource } from "../../core/read/file-source.ts";
import { type LoadResult, loadSite } from "../../core/load-site.ts";
import { dataAt } from "../../core/site/data-files.ts";
import { type LoadedSite, pageForDrawing } from "../../core/site/loaded-site.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import type { EditorSetup } from "../../model/api/editor.ts";
import type { IconShape } from "../../model/content/fields.ts";
import type { InitialData, PageData } from "../../model/site/page-data.ts";
import { type FileChanges, type Files, withChanges } from "../../core/edit/files.ts";
import { loadUnfinished } from "../../core/edit/unfinished.ts";
import { paths } from "../../model/site/routes.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { measurePicture } from "./host.ts";
import type { Asset } from "../../core/media/recipes.ts";
import { themeStyles } from "../../core/styles/styles.ts";
import type { Place } from "../../model/content/place.ts";
import type { LoadOptions } from "../../core/resolve/context.ts";

const sourceOf = (files: Files): FileSource => memorySource(Object.fromEntries(files), "");

const versionsOf = ({ site, everything, languages }: LoadResult): SiteVersion | undefined =>
  site && everything && { site, everything, languages };

const inLanguageOf = (site?: LoadedSite, language?: string): LoadedSite | undefined =>
  (language && site?.translations().find(({ shared }) => shared.language === language)) || site;

export interface PreviewPage extends InitialData {
  styles: string;
  /** The place of each block and entry, by its id. */
  parts: [id: string, place: Place][];
  /** The files that the page uses, keyed by their address. */
  assets: Record<string, Asset>;
}

const previewOf = (site: LoadedSite, route: string): PreviewPage => ({
  site: { ...site.shared, analytics: undefined, build: "" },
  page: pageForDrawing(site, route),
  styles: themeStyles(site),
  parts: [...(site.partsByRoute.get(route) ?? [])],
  assets: Object.fromEntries(site.assets),
});

export interface Surroundings extends Pick<PreviewPage, "assets"> {
  page: Partial<PageData>;
}

export class Core {
  readonly #options: Promise<LoadOptions>;

  readonly #exampleDrawing: string;
  #files: Files = new Map();
  /** The last content that had no error, or else the first as far as it goes. */
  #sound: LoadedSite | undefined;
  /** A proposal compares the very files that the check has just loaded. */
  readonly #load = memoize(async (files: Files) =>
    loadSite(sourceOf(files), { ...(await this.#options), release: true }),
  );

  constructor({ addresses, ownBlocks, settings, exampleDrawing }: EditorSetup) {
    this.#exampleDrawing = exampleDrawing;
    this.#options = fetch(addresses.icons).then(async (response) => ({
      definitions: new Map([...shippedBlocks, ...ownBlocks]),
      host: { measurePicture, icons: new Map<string, IconShape>(await response.json()) },
      settings: { ...settings, API_BASE: "/api", BASE_PATH: "/" },
    }));
  }

  update(changes: FileChanges): void {
    this.#files = withChanges(this.#files, changes);
  }

  /** Resolves one page for the preview, or returns undefined while it or what all pages share has an error. */
  async view(route: string, language?: string): Promise<PreviewPage | undefined> {
    const [files, options] = [sourceOf(this.#files), await this.#options];
    const source =
      route === examplesRoute ? withExamples(files, options.definitions, this.#exampleDrawing) : files;
    const site = inLanguageOf((await loadSite(source, { ...options, preview: route })).everything, language);
    return site && previewOf(site, route);
  }

  /** The same for work in progress, which shows as far as it goes. `toSaved` leads back to the saved files. */
  async viewUnfinished(
    toSaved: FileChanges,
    route: string,
    language?: string,
  ): Promise<{ page?: PreviewPage; isWhole: boolean }> {
    const options = { ...(await this.#options), preview: route };
    const { site: main, isWhole } = await loadUnfinished(this.#files, toSaved, options);
    const site = inLanguageOf(main, language);
    // A page that a mistake has taken with it is not one that a visitor would fail to find.
    const isShown = site && (isWhole || route === paths.notFound || site.pages.has(route));
    return { page: isShown ? previewOf(site, route) : undefined, isWhole };
  }

  async check(): Promise<Findings> {
    const files = this.#files;
    const result = await this.#load(files);
    // Work that is taken up again may have had a mistake from the start.
    this.#sound =
      result.everything ?? this.#sound ?? (await loadUnfinished(files, [], await this.#options)).site;
    return findingsOf(result);
  }

  /** What a page is told by the rest of the site. */
  surroundings(route: string, language?: string): Surroundings | undefined {
    const site = inLanguageOf(this.#sound, language)?.forDrawing();
    const { breadcrumbs, related = [], catalogue, rows, scope, linkedLists } = site?.pages.get(route) ?? {};
    return (
      site &&
      breadcrumbs && {
        page: { breadcrumbs, related, catalogue, rows, scope, linkedLists },
        assets: Object.fromEntries(site.assets),
      }
    );
  }

  dataAt(path: string, language?: string): string | undefined {
    const site = inLanguageOf(this.#sound, language);
    return site && dataAt(path, site, "");
  }

  /** `undoing` leads from the present files to the earlier ones. Nothing while the present ones have an error. */
  async compare(undoing: FileChanges): Promise<SiteChanges | undefined> {
    const files = this.#files;
    const after = versionsOf(await this.#load(files));
    return after && compareVersions(versionsOf(await this.#load(withChanges(files, undoing))), after);
  }
}

expose(Core);
