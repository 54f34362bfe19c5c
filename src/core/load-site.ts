import type { BlockDefinitions } from "../model/block-definition.ts";
import { calendarOf, namesOfDays } from "./calendar.ts";
import { checkAnchors, strayReferences } from "./check/anchors.ts";
import { checkBlockPlaces } from "./check/block-places.ts";
import { checkLastingPages } from "./check/lasting-pages.ts";
import { checkRedirects } from "./check/redirects.ts";
import { checkRelease } from "./check/release.ts";
import { checkSiteRules } from "./check/site-rules.ts";
import { checkUnused } from "./check/unused.ts";
import type { FileSource } from "./file-source.ts";
import type { Host } from "./host.ts";
import { type LoadedSite, loadedSite, pagesOf } from "./loaded-site.ts";
import { inspectFolder } from "./media/inspect.ts";
import { MediaLibrary } from "./media/library.ts";
import { readRootFiles } from "./media/root-files.ts";
import { problemsText } from "./problem-text.ts";
import { type Problem, Problems } from "./problems.ts";
import { type Progress, readContent } from "./read/content.ts";
import type { JsonNode } from "./read/json-node.ts";
import type { Hidden } from "./resolve/context.ts";
import { type ResolvedSite, resolveSite } from "./resolve/site.ts";
import { buildDay, type Settings } from "./settings.ts";
import { checkTranslations } from "./translate/check.ts";
import { dictionariesOf } from "./translate/languages.ts";
import { addOriginals } from "./translate/originals.ts";
import { type LanguageProgress, progressOf } from "./translate/progress.ts";
import { sourcesOf } from "./translate/sources.ts";
import { Translator } from "./translate/translator.ts";
import { prepareValidators } from "./validate/validators.ts";

export interface LoadOptions {
  definitions: BlockDefinitions;
  host: Host;
  settings?: Settings;
  /** Also lists what the owner has to do before going live. */
  release?: boolean;
  progress?: Progress;
}

export interface LoadResult {
  /** They are the same on any day. */
  problems: Problem[];
  /** What is published on the build's day. Missing when the content has an error. */
  site?: LoadedSite;
  /** The same with the drafts, and with all that is not yet due or has ended. */
  everything?: LoadedSite;
  /** How far each other language has come. */
  languages: LanguageProgress[];
}

const hiding = (nodes: Set<JsonNode>): Hidden => ({ nodes, anchors: new Set() });

/** What leads to something hidden goes with it, and so on, until a view holds no trace of any of it. */
function settled(resolve: (hidden: Hidden) => ResolvedSite, hidden: Hidden): ResolvedSite {
  const count = (): number => hidden.nodes.size + hidden.anchors.size;
  const [before, view] = [count(), resolve(hidden)];
  for (const { route, anchor, isLenient } of strayReferences(view))
    if (!isLenient) hidden.anchors.add(`${route}#${anchor}`);
  return count() === before ? view : settled(resolve, hidden);
}

/** Reads, validates, resolves and checks a site. Every command and test goes through here. */
export async function loadSite(source: FileSource, options: LoadOptions): Promise<LoadResult> {
  const { definitions, host, settings = {}, release, progress } = options;
  const problems = new Problems(source.label);
  await prepareValidators(definitions);
  const content = readContent(source, definitions, problems, progress);
  const mediaFiles = await inspectFolder(source, content.files, host);
  const rootFiles = await readRootFiles(source, content, problems);
  const usedFiles = new Set<string>();
  function resolve(hidden: Hidden, collector = problems, translator?: Translator): ResolvedSite {
    const media = new MediaLibrary(mediaFiles, content.documents.get("site.json"));
    const findings = { references: [], usedFiles, unembeddable: new Set<string>(), standIns: new WeakSet() };
    return resolveSite(
      { content, definitions, host, media, settings, problems: collector, hidden, translator, ...findings },
      progress,
    );
  }

  // The checks see everything whatever its dates, so that no day can bring a new problem.
  const drafts = content.schedules.heldBack();
  const withoutDrafts = resolve(hiding(new Set(drafts)));
  const withDrafts = drafts.size > 0 ? resolve(hiding(new Set())) : withoutDrafts;
  const { context, site } = withoutDrafts;
  for (const view of new Set([withoutDrafts, withDrafts])) checkAnchors(view, withDrafts);
  for (const check of [checkBlockPlaces, checkLastingPages, checkRedirects, checkSiteRules]) check(context);
  const languages = dictionariesOf(context).map((dictionary) =>
    progressOf(dictionary, sourcesOf(content, definitions, dictionary.language), mediaFiles),
  );
  for (const language of languages) checkTranslations(language, mediaFiles, context);
  const pages = !problems.hasErrors && pagesOf(withoutDrafts);
  if (pages) checkUnused(context, pages);
  if (release) checkRelease(context, mediaFiles);
  const found = problems.list();
  if (!pages || !site) return { problems: found, languages };

  const calendar = calendarOf(site);
  const day = buildDay(calendar, settings);
  const unheard = new Problems(source.label);

  // The header's button stays, even while the block that it names is away.
  const withButton = (view: ResolvedSite, whole: () => ResolvedSite): ResolvedSite => {
    const navigation = view.navigation?.inquiry ? undefined : whole().navigation;
    return navigation ? { ...view, navigation: { ...navigation, ...view.navigation } } : view;
  };

  function loaded(view: ResolvedSite): LoadedSite | undefined {
    const main = loadedSite(
      withButton(view, () => withoutDrafts),
      { calendar, day },
      rootFiles,
    );
    function translated({ dictionary }: LanguageProgress): LoadedSite[] {
      const { language } = dictionary;
      const translator = new Translator(dictionary, content, mediaFiles);
      const inLanguage = ({ context: { hidden } }: ResolvedSite): ResolvedSite =>
        resolve(hidden, unheard, translator);
      const dateLocale =
        site?.translations?.find((each) => each.language === language)?.dateLocale ?? language;
      const time = { calendar: { ...calendar, ...namesOfDays(language, dateLocale) }, day };
      const other = loadedSite(
        withButton(inLanguage(view), () => inLanguage(withoutDrafts)),
        time,
        rootFiles,
        language,
      );
      if (!main || !other)
        throw new Error(`The pages in "${language}" cannot be made.\n${problemsText(unheard.list())}`);
      return [addOriginals(other, main, translator.standIns)];
    }
    let translations: LoadedSite[] | undefined;
    return main && { ...main, translations: () => (translations ??= languages.flatMap(translated)) };
  }

  const everything = loaded(withDrafts);
  const heldBack = content.schedules.heldBack(day);
  const published = heldBack.size > 0 && settled((hidden) => resolve(hidden, unheard), hiding(heldBack));
  return { problems: found, languages, site: published ? loaded(published) : everything, everything };
}
