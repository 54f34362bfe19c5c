import type { BlockDefinitions } from "../model/content/block-definition.ts";
import { checkAnchors } from "./check/anchors.ts";
import { checkBlockPlaces } from "./check/block-places.ts";
import { checkEditorAddress } from "./check/editor-address.ts";
import { checkEditorOrigin } from "./check/editor-origin.ts";
import { checkLastingPages } from "./check/lasting-pages.ts";
import { checkRedirects } from "./check/redirects.ts";
import { checkRelease } from "./check/release.ts";
import { checkSiteRules } from "./check/site-rules.ts";
import { checkUnused } from "./check/unused.ts";
import type { FileSource } from "./read/file-source.ts";
import type { Host } from "./host.ts";
import { type LoadedSite, pagesOf } from "./site/loaded-site.ts";
import { inspectFolder, type MediaFolder } from "./media/inspect.ts";
import { readRootFiles } from "./media/root-files.ts";
import { type Problem, Problems } from "./problems/problems.ts";
import { type Progress, readContent } from "./read/content.ts";
import { createHidden, newContext } from "./resolve/context.ts";
import { type ResolvedSite, resolveSite } from "./resolve/site.ts";
import type { Settings } from "./site/settings.ts";
import { type ResolveView, buildViews } from "./site/views.ts";
import { checkTranslations } from "./translate/check.ts";
import { dictionariesOf } from "./translate/languages.ts";
import { type LanguageProgress, progressOf } from "./translate/progress.ts";
import { sourcesOf } from "./translate/sources.ts";
import { prepareValidators } from "./validate/validators.ts";
import { once } from "./helpers/memoize.ts";
import { Dictionary } from "./translate/dictionary.ts";

export interface LoadOptions {
  definitions: BlockDefinitions;
  host: Host;
  settings?: Settings;
  /** Whether to also list what the owner has to do before going live. */
  release?: boolean;
  /** Names what could run a script at the site's address and is no part of the content. */
  otherScripts?(): string[];
  progress?: Progress;
  /**
   * For the editor: the route of the one page that is wanted. Only what it shows is checked, so a keystroke costs
   * the same in any site. Its drafts show, and its texts carry their places.
   */
  preview?: string;
}

export interface LoadResult {
  /** The errors and warnings, which do not depend on the day. */
  problems: Problem[];
  /** What is published on the build's day. Missing when the content has an error. It is put together on first use. */
  site?: LoadedSite;
  /** The site including its drafts, and all that is not yet due or has ended. */
  everything?: LoadedSite;
  /** How far each other language has come. */
  languages: LanguageProgress[];
  /** Whether the editor may ask for a token at the site's own address. */
  maySignIn?: boolean;
}

/** Reads, validates, resolves and checks a site. Every command and test goes through here. */
export async function loadSite(source: FileSource, options: LoadOptions): Promise<LoadResult> {
  const { definitions, host, settings = {}, progress, preview } = options;
  const isPreview = preview !== undefined;
  const problems = new Problems(source.label);
  await prepareValidators(definitions);
  const content = readContent(source, definitions, problems, { progress, isLazy: isPreview });
  const mediaFiles = await inspectFolder(source, content.files, host);
  const rootFiles = isPreview ? new Map() : await readRootFiles(source, content, problems);

  const given = { content, definitions, host, settings, problems, usedFiles: new Set<string>(), isPreview };
  const resolve: ResolveView = (view, only = isPreview ? new Set([preview]) : undefined) =>
    resolveSite(newContext({ ...given, ...view }, mediaFiles), { progress, only });

  // The checks see everything whatever its dates, so that no day can bring a new problem.
  const checked = resolve({ hidden: createHidden(isPreview ? [] : content.schedules.heldBack()) });
  const dictionaries = once(() => dictionariesOf(checked.context));
  const { languages = [], maySignIn } = isPreview
    ? {}
    : checkSite(checked, { resolve, source, mediaFiles, dictionaries: dictionaries() }, options);

  const views =
    checked.site &&
    !problems.hasErrors &&
    buildViews(checked, resolve, checked.site, { rootFiles, mediaFiles, dictionaries });
  // What is left to do before the launch fails the check, but the site can be shown.
  if (options.release && !isPreview) checkRelease(checked.context, mediaFiles);
  const result = { problems: problems.list(), languages };
  if (!views) return result;
  return {
    ...result,
    maySignIn,
    get site() {
      return views.published();
    },
    get everything() {
      return views.everything();
    },
  };
}

interface CheckInput {
  resolve: ResolveView;
  source: FileSource;
  mediaFiles: MediaFolder;
  dictionaries: Dictionary[];
}

/** The checks that need the whole site. */
function checkSite(
  withoutDrafts: ResolvedSite,
  { resolve, source, mediaFiles, dictionaries }: CheckInput,
  options: LoadOptions,
): Partial<Pick<LoadResult, "languages" | "maySignIn">> {
  const { context } = withoutDrafts;
  const { content, definitions, problems, abridged } = context;
  checkAnchors(withoutDrafts, content.schedules.heldBack().size > 0 ? resolve({}, abridged) : undefined);
  for (const check of [
    checkBlockPlaces,
    checkEditorAddress,
    checkLastingPages,
    checkRedirects,
    checkSiteRules,
  ])
    check(context);
  const languages = dictionaries.map((dictionary) =>
    progressOf(dictionary, sourcesOf(content, definitions, dictionary.language), mediaFiles),
  );
  for (const language of languages) checkTranslations(language, mediaFiles, context);
  const maySignIn = checkEditorOrigin(withoutDrafts, source, options);
  const pages = !problems.hasErrors && pagesOf(withoutDrafts);
  if (pages) checkUnused(context, pages);

  return { languages, maySignIn };
}
