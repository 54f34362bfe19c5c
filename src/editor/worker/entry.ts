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
import { type LoadOptions, type LoadResult, loadSite } from "../../core/load-site.ts";
import { dataAt } from "../../core/site/data-files.ts";
import { inEachLanguage, type LoadedSite } from "../../core/site/loaded-site.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import type { EditorSetup } from "../../model/api/editor.ts";
import type { IconShape } from "../../model/content/fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { type FileChanges, type Files, withChanges } from "../files/files.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { measurePicture } from "./host.ts";
import { type PageView, PageViewer } from "./page-view.ts";

const sourceOf = (files: Files): FileSource => memorySource(Object.fromEntries(files), "");

const versionsOf = ({ site, everything, languages }: LoadResult): SiteVersion | undefined =>
  site && everything && { site, everything, languages };

export interface Surroundings extends Pick<PageView, "assets"> {
  page: Partial<PageData>;
}

export class Core {
  readonly #options: Promise<LoadOptions>;
  readonly #viewer: Promise<PageViewer>;
  readonly #exampleDrawing: string;
  #files: Files = new Map();
  /** The last content that had no error. */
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
    this.#viewer = this.#options.then((options) => new PageViewer(options));
  }

  async update(changes: FileChanges): Promise<void> {
    this.#files = withChanges(this.#files, changes);
    for (const [path] of changes) (await this.#viewer).forget(path.normalize("NFC"));
  }

  async view(route: string, language?: string): Promise<PageView | undefined> {
    const options = await this.#options;
    const source = sourceOf(this.#files);
    return route === examplesRoute
      ? await new PageViewer(options).view(
          withExamples(source, options.definitions, this.#exampleDrawing),
          route,
        )
      : await (await this.#viewer).view(source, route, language);
  }

  async check(): Promise<Findings> {
    const files = this.#files;
    const result = await this.#load(files);
    this.#sound = result.everything ?? this.#sound;
    return findingsOf(result, files);
  }

  #siteIn(language?: string): LoadedSite | undefined {
    return this.#sound && language
      ? inEachLanguage(this.#sound).find(({ shared }) => shared.language === language)
      : this.#sound;
  }

  /** What a page is told by the rest of the site. */
  surroundings(route: string, language?: string): Surroundings | undefined {
    const site = this.#siteIn(language);
    const { breadcrumbs, related = [], catalogue } = site?.pages.get(route) ?? {};
    return (
      site &&
      breadcrumbs && { page: { breadcrumbs, related, catalogue }, assets: Object.fromEntries(site.assets) }
    );
  }

  dataAt(path: string, language?: string): string | undefined {
    const site = this.#siteIn(language);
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
