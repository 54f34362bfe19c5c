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
import { inspectFolder } from "./media/inspect.ts";
import { readRootFiles } from "./media/root-files.ts";
import { type Problem, Problems } from "./problems/problems.ts";
import { type Progress, readContent } from "./read/content.ts";
import { hiding, newContext } from "./resolve/context.ts";
import { resolveSite } from "./resolve/site.ts";
import type { Settings } from "./site/settings.ts";
import { type ResolveView, buildViews } from "./site/views.ts";
import { checkTranslations } from "./translate/check.ts";
import { dictionariesOf } from "./translate/languages.ts";
import { type LanguageProgress, progressOf } from "./translate/progress.ts";
import { sourcesOf } from "./translate/sources.ts";
import { prepareValidators } from "./validate/validators.ts";

export interface LoadOptions {
  definitions: BlockDefinitions;
  host: Host;
  settings?: Settings;
  /** Also lists what the owner has to do before going live. */
  release?: boolean;
  /** Names what could run a script at the site's address and is no part of the content. */
  otherScripts?(): string[];
  progress?: Progress;
}

export interface LoadResult {
  /** They are the same on any day. */
  problems: Problem[];
  /** What is published on the build's day. Missing when the content has an error. It is put together on first use. */
  site?: LoadedSite;
  /** The same with the drafts, and with all that is not yet due or has ended. */
  everything?: LoadedSite;
  /** How far each other language has come. */
  languages: LanguageProgress[];
  /** Whether the editor may ask for a token at the site's own address. */
  maySignIn?: boolean;
}

/** Reads, validates, resolves and checks a site. Every command and test goes through here. */
export async function loadSite(source: FileSource, options: LoadOptions): Promise<LoadResult> {
  const { definitions, host, settings = {}, release, progress } = options;
  const problems = new Problems(source.label);
  await prepareValidators(definitions);
  const content = readContent(source, definitions, problems, { progress });
  const mediaFiles = await inspectFolder(source, content.files, host);
  const rootFiles = await readRootFiles(source, content, problems);
  const usedFiles = new Set<string>();
  const resolve: ResolveView = (view, only) => {
    const given = { content, definitions, host, settings, problems, usedFiles, ...view };
    return resolveSite(newContext(given, mediaFiles), { progress, only });
  };

  // The checks see everything whatever its dates, so that no day can bring a new problem.
  const drafts = content.schedules.heldBack();
  const withoutDrafts = resolve({ hidden: hiding(drafts) });
  const { context, site } = withoutDrafts;
  checkAnchors(withoutDrafts, drafts.size > 0 ? resolve({}, context.abridged) : undefined);
  for (const check of [
    checkBlockPlaces,
    checkEditorAddress,
    checkLastingPages,
    checkRedirects,
    checkSiteRules,
  ])
    check(context);
  const languages = dictionariesOf(context).map((dictionary) =>
    progressOf(dictionary, sourcesOf(content, definitions, dictionary.language), mediaFiles),
  );
  for (const language of languages) checkTranslations(language, mediaFiles, context);
  const maySignIn = checkEditorOrigin(withoutDrafts, source, options);
  const pages = !problems.hasErrors && pagesOf(withoutDrafts);
  if (pages) checkUnused(context, pages);
  if (release) checkRelease(context, mediaFiles);
  const found = problems.list();
  if (!pages || !site) return { problems: found, languages };

  const sites = buildViews(withoutDrafts, resolve, site, { rootFiles, mediaFiles, languages });
  return {
    problems: found,
    languages,
    maySignIn,
    get site() {
      return sites.published();
    },
    get everything() {
      return sites.everything();
    },
  };
}
