// What the whole check tells the editor.
import { findNodeAtOffset, getNodePath } from "jsonc-parser";
import { treeOf } from "../../core/json-text/edits.ts";
import type { LoadResult } from "../../core/load-site.ts";
import type { LoadedSite } from "../../core/site/loaded-site.ts";
import { lineStartsOf, type Problem } from "../../core/problems/problems.ts";
import { isText } from "../../core/read/inventory.ts";
import type { LanguageProgress, SourceStatus } from "../../core/translate/progress.ts";
import { ownBlocks, ownEntries } from "../../core/site/resolved-fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { memoize } from "../../core/helpers/memoize.ts";
import { type Files, textOf } from "../files/files.ts";
import { type Place, valueAt, wordsAt } from "../files/place.ts";

export type Finding = Problem & Place;

export interface PageOutline {
  route: string;
  title: string;
  files: string[];
  /** The tabs, questions and titled blocks that a link can lead to. */
  parts: { id: string; label: string }[];
}

export interface LeftToTranslate extends Pick<SourceStatus, "text" | "path" | "flavour"> {
  /** Of an outdated one: the source that was translated. */
  was?: string;
}

export interface LanguageState {
  code: string;
  total: number;
  left: LeftToTranslate[];
  /** The sources of entries that nothing uses, and of files that were replaced. */
  unused: string[];
  outdatedFiles: string[];
}

export interface Findings {
  problems: Finding[];
  /** These two are missing while the content has an error. */
  pages?: PageOutline[];
  languages?: LanguageState[];
}

const parsed = memoize((bytes: Uint8Array) => {
  const text = textOf(bytes);
  return { tree: treeOf(text), lineStarts: lineStartsOf({ text }) };
});

function placed(problem: Problem, files: Files): Finding {
  const bytes = isText(problem.file) ? files.get(problem.file) : undefined;
  const { tree, lineStarts = [] } = (bytes && parsed(bytes)) ?? {};
  const offset = (lineStarts[problem.line - 1] ?? 0) + problem.column - 1;
  const node = tree && findNodeAtOffset(tree, offset);
  return { ...problem, path: node ? getNodePath(node) : [] };
}

function outlineOf(
  { route, title, blocks }: PageData,
  { definitions, filesByRoute }: LoadedSite,
): PageOutline {
  const entries = ownEntries(blocks, definitions).map(({ value, schema }) => ({
    id: wordsAt(value, "id"),
    label: (schema.foundBy ?? []).map((name) => wordsAt(value, name)).join(": "),
  }));
  const titled = ownBlocks(blocks, definitions)
    .filter((block) => valueAt(block, "title"))
    .map((block) => ({ id: block.id, label: wordsAt(block, "title") }));
  return { route, title, files: [...(filesByRoute.get(route) ?? [])], parts: [...entries, ...titled] };
}

const stateOf = ({ dictionary, texts, unused, outdatedFiles }: LanguageProgress): LanguageState => ({
  code: dictionary.language,
  total: texts.length,
  left: texts
    .filter(({ state }) => state !== "translated")
    .map(({ text, path, flavour, entry }) => ({ text, path, flavour, was: entry?.source })),
  unused: unused.map(({ source }) => source),
  outdatedFiles: outdatedFiles.map(({ source }) => source),
});

export const findingsOf = ({ problems, everything, languages }: LoadResult, files: Files): Findings => ({
  problems: problems.map((problem) => placed(problem, files)),
  pages: everything && [...everything.pages.values()].map((page) => outlineOf(page, everything)),
  languages: everything && languages.map(stateOf),
});
