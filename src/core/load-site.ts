import { checkAnchors } from "./check/anchors.ts";
import { checkBlockPlaces } from "./check/block-places.ts";
import { checkEditorAddress, checkEditorOrigin } from "./check/editor-origin.ts";
import { checkLastingPages } from "./check/lasting-pages.ts";
import { checkRedirects } from "./check/redirects.ts";
import { checkRelease } from "./check/release.ts";
import { checkReviews } from "./check/reviews.ts";
import { checkSiteRules } from "./check/site-rules.ts";
import { checkUnused } from "./check/unused.ts";
import { checkTests, checkTestsForRelease } from "./lab/check.ts";
import type { FileSource } from "./read/file-source.ts";
import { type LoadedSite, pagesOf } from "./site/loaded-site.ts";
import { inspectFolder } from "./media/inspect.ts";
import { readRootFiles } from "./media/root-files.ts";
import { type Problem, Problems } from "./problems/problems.ts";
import { readContent } from "./read/content.ts";
import { createHidden, type LoadOptions } from "./resolve/context.ts";
import { type ResolvedSite, resolveSite } from "./resolve/site.ts";
import { buildViews } from "./site/views.ts";
import { checkTranslations } from "./translate/check.ts";
import { dictionariesOf } from "./translate/languages.ts";
import { type LanguageProgress, progressOf } from "./translate/progress.ts";
import { sourcesOf } from "./translate/sources.ts";
import { prepareValidators } from "./validate/validators.ts";

export interface LoadResult {
  /** The errors and warnings. No error depends on the day. */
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
  const { definitions, host, settings = {}, progress, preview, amendments } = options;
  const isPreview = preview !== undefined;
  const problems = new Problems(source.label);
  await prepareValidators(definitions);
  const content = readContent(source, definitions, problems, { progress, isLazy: isPreview, amendments });
  const mediaFiles = await inspectFolder(source, content.files, host);
  const rootFiles = isPreview ? new Map() : await readRootFiles(source, content, problems);

  const input = { ...options, source, content, mediaFiles, rootFiles, settings, problems, isPreview };

  // The checks see everything whatever its dates, so that no day can bring a new error.
  const hidden = createHidden(isPreview ? [] : content.schedules.heldBack());
  const checked = resolveSite({ ...input, usedFiles: new Set() }, { hidden });
  const { languages = [], maySignIn } = isPreview ? {} : checkSite(checked);
  const views = problems.hasErrors ? undefined : buildViews(checked);
  // What is left to do before the launch fails the check, but the site can be shown.
  if (options.release && !isPreview)
    for (const check of [checkRelease, checkTestsForRelease]) check(checked.context);
  return {
    problems: problems.list(),
    languages,
    maySignIn,
    get site() {
      return views?.published();
    },
    get everything() {
      return views?.everything();
    },
  };
}

const fileChecks = [checkBlockPlaces, checkEditorAddress, checkLastingPages, checkRedirects, checkSiteRules];

/** The checks that need the whole site. */
function checkSite(withoutDrafts: ResolvedSite): Partial<LoadResult> {
  const { context } = withoutDrafts;
  const { content, definitions, problems, abridged, mediaFiles } = context;
  const hasDrafts = content.schedules.heldBack().size > 0;
  checkAnchors(withoutDrafts, hasDrafts ? resolveSite(context, { only: abridged }) : undefined);
  for (const check of fileChecks) check(context);
  checkTests(withoutDrafts);
  const languages = dictionariesOf(context).map((dictionary) =>
    progressOf(dictionary, sourcesOf(content, definitions, dictionary.language), mediaFiles),
  );
  for (const language of languages) checkTranslations(language, context);
  const maySignIn = checkEditorOrigin(withoutDrafts);
  checkReviews(withoutDrafts);
  const pages = !problems.hasErrors && pagesOf(withoutDrafts);
  if (pages) checkUnused(context, pages);
  return { languages, maySignIn };
}
