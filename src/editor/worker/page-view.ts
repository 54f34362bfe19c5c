// Resolves one page, with only the files that it shows read afresh. A keystroke then costs the same in any site.
import { calendarOf, inLanguage } from "../../core/site/calendar.ts";
import type { FileSource } from "../../core/read/file-source.ts";
import type { LoadOptions } from "../../core/load-site.ts";
import { loadedSite } from "../../core/site/loaded-site.ts";
import { inspectFolder, type MediaFolder } from "../../core/media/inspect.ts";
import type { Asset } from "../../core/media/recipes.ts";
import { Problems } from "../../core/problems/problems.ts";
import { type Content, readContent } from "../../core/read/content.ts";
import { isText, topFiles } from "../../core/read/inventory.ts";
import { type JsonNode, nodeAt, textAt } from "../../core/read/json-node.ts";
import { newsRoute } from "../../core/read/stories.ts";
import { newContext } from "../../core/resolve/context.ts";
import { type ResolvedSite, resolveSite } from "../../core/resolve/site.ts";
import { buildDay } from "../../core/site/settings.ts";
import { themeStyles } from "../../core/styles/styles.ts";
import { dictionariesOf } from "../../core/translate/languages.ts";
import { Translator } from "../../core/translate/translator.ts";
import { prepareValidators } from "../../core/validate/validators.ts";
import type { InitialData } from "../../model/site/page-data.ts";
import { newsItemRoute } from "../files/place.ts";
import { type Spot, spotOf, wordingSpots } from "./spots.ts";

export interface PageView extends InitialData {
  styles: string;
  spots: Spot[];
  /** By address. */
  assets: Record<string, Asset>;
}

/** A news item with no page of its own is shown in the list of all, or else on the home page. */
function routeIn({ documents, stories, pages }: Content, wanted: string): string {
  if (!wanted.startsWith(newsItemRoute())) return wanted;
  const news = documents.get("news.json");
  const item = nodeAt(news, "items", wanted.slice(newsItemRoute().length) || "none");
  const [story] = [...stories].find(([, node]) => node === item) ?? [];
  return (
    story ??
    (pages.has(newsRoute(news)) ? newsRoute(news) : (textAt(documents.get("site.json"), "home") ?? ""))
  );
}

export class PageViewer {
  readonly #options: LoadOptions;
  /** The files that have not changed since they were read. */
  readonly #read = new Map<string, JsonNode | undefined>();
  #shown = new Set<string>();
  #media: MediaFolder | undefined;

  constructor(options: LoadOptions) {
    this.#options = options;
  }

  forget(path: string): void {
    this.#read.delete(path);
    if (!isText(path)) this.#media = undefined;
  }

  /** Nothing while the page, or what all pages share, has an error. */
  async view(source: FileSource, wanted: string, language?: string): Promise<PageView | undefined> {
    const { definitions, host, settings = {} } = this.#options;
    await prepareValidators(definitions);
    const problems = new Problems("");
    const kept = new Map(
      [...this.#read].filter(([path]) => !topFiles.includes(path) && !this.#shown.has(path)),
    );
    const unwanted = source
      .list()
      .filter(({ path }) => !language && path.startsWith("translations/") && !kept.has(path));
    for (const { path } of unwanted) kept.set(path, undefined);
    const content = readContent(source, definitions, problems, { kept });
    const route = routeIn(content, wanted);
    // A copy, because a faulty file leaves the folder once it has been reported.
    const media = new Map((this.#media ??= await inspectFolder(source, content.files, host)));
    const spots: Spot[] = [];
    const context = newContext({ content, definitions, host, settings, problems }, media);
    const dictionary = language
      ? dictionariesOf(context).find((each) => each.language === language)
      : undefined;
    context.translator = dictionary && new Translator(dictionary, content, media);
    context.trace = (...traced) => spots.push(...spotOf(...traced));
    const resolved = resolveSite(context, { only: new Set([route]) });
    const needsAnotherRound = this.#note(content, resolved, route, kept);
    if (needsAnotherRound) return this.view(source, wanted, language);
    if (!resolved.site) return undefined;
    const ofMain = calendarOf(resolved.site);
    const calendar = dictionary ? inLanguage(ofMain, resolved.site, dictionary.language) : ofMain;
    const loaded = loadedSite(
      resolved,
      { calendar, day: buildDay(calendar, {}) },
      new Map(),
      dictionary?.language,
    );
    return (
      loaded && {
        site: { ...loaded.shared, analytics: undefined, build: "" },
        page: loaded.pages.get(route) ?? loaded.notFound,
        styles: themeStyles(loaded),
        spots: [...spots, ...wordingSpots(loaded.shared)],
        assets: Object.fromEntries(loaded.assets),
      }
    );
  }

  /** Says whether the page turned out to need a file that was kept, or failed on one that it does not need. */
  #note(
    content: Content,
    { filesByRoute, context }: ResolvedSite,
    route: string,
    kept: Map<string, unknown>,
  ): boolean {
    const texts = [...content.files.keys()].filter(isText);
    for (const path of texts.filter((each) => !kept.has(each)))
      this.#read.set(path, content.documents.get(path) ?? content.translations.get(path));
    this.#shown = filesByRoute.get(route) ?? new Set(content.pages.has(route) ? [`pages${route}.json`] : []);
    const isBystander = (path: string): boolean =>
      !kept.has(path) && !topFiles.includes(path) && !this.#shown.has(path);
    return (
      [...this.#shown].some((path) => kept.has(path)) ||
      (context.problems.hasErrors && texts.some(isBystander))
    );
  }
}
