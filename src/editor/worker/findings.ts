// What the whole check tells the editor.
import type { LoadResult } from "../../core/load-site.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import type { Problem } from "../../core/problems/problems.ts";
import type { LanguageProgress } from "../../core/translate/progress.ts";
import { unembeddedBlocks, unembeddedEntries } from "../../core/site/resolved-fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import type { Place } from "../../model/content/place.ts";
import { placeOfEntry } from "../../core/edit/translations.ts";
import { tabsShowing } from "../../core/edit/pages.ts";
import type { TranslationEntry } from "../../core/translate/dictionary.ts";
import type { Source } from "../../core/translate/sources.ts";
import { valueAt, wordsAt } from "../../model/content/json.ts";

export interface PageOutline {
  route: string;
  title: string;
  files: string[];
  /** The tabs, questions and titled blocks that a link can lead to. */
  parts: { id: string; label: string }[];
  /** The links to other pages' tabs that show it. */
  tabs: string[];
}

export interface LeftToTranslate extends Omit<Source, "node"> {
  /** For an outdated text, the entry that was made for its earlier source. */
  was?: TranslationEntry;
}

export interface LanguageState {
  code: string;
  total: number;
  left: LeftToTranslate[];
  /** The entries that nothing uses, and the sources of files that were replaced. */
  unused: Place[];
  outdatedFiles: string[];
}

export interface Findings {
  problems: Problem[];
  /** The pages and the languages are undefined while the content has an error. */
  pages?: PageOutline[];
  languages?: LanguageState[];
}

function outlinePage({ route, title, blocks }: PageData, site: LoadedSite): PageOutline {
  const { definitions, filesByRoute } = site;
  const entries = unembeddedEntries(blocks, definitions).map(({ value, schema }) => ({
    id: wordsAt(value, "id"),
    label: (schema.foundBy ?? []).map((name) => wordsAt(value, name)).join(": "),
  }));
  const titled = unembeddedBlocks(blocks, definitions)
    .filter((block) => valueAt(block, "title"))
    .map((block) => ({ id: block.id, label: wordsAt(block, "title") }));
  return {
    route,
    title,
    files: [...(filesByRoute.get(route) ?? [])],
    parts: [...entries, ...titled],
    tabs: tabsShowing(route, site),
  };
}

const stateOf = ({ dictionary, texts, unused, outdatedFiles }: LanguageProgress): LanguageState => ({
  code: dictionary.language,
  total: texts.length,
  left: texts
    .filter(({ state }) => state !== "translated")
    .map(({ node: _staysHere, entry, ...source }) => ({
      ...source,
      was: entry && { ...entry, node: undefined },
    })),
  unused: unused.map((entry) => placeOfEntry(dictionary, entry)),
  outdatedFiles: outdatedFiles.map(({ source }) => source),
});

export const findingsOf = ({ problems, everything, languages }: LoadResult): Findings => ({
  problems,
  pages: everything && [...everything.pages.values()].map((page) => outlinePage(page, everything)),
  languages: everything && languages.map(stateOf),
});
