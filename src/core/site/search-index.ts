import MiniSearch from "minisearch";
import type { PageBody, ResolvedBlock } from "../../model/content/fields.ts";
import type { PageData } from "../../model/site/page-data.ts";
import { plainText } from "../../model/content/rich-text.ts";
import { indexOptions, type SearchEntry } from "../../model/site/search.ts";
import { isNaming, pageTerms, partNames, rowEntries } from "../lab/facts.ts";
import type { LoadedSite } from "./loaded-site.ts";
import { blockField, type ResolvedField, innerFields, isOfKind, fieldText } from "./resolved-fields.ts";

const nameList = (names: string[]): string => [...new Set(names.filter(Boolean))].join(" · ");

/** Sentences follow each other as they are. Titles and table cells get a mark between them. */
const joinTexts = (texts: string[]): string =>
  texts
    .filter(Boolean)
    .map((text) => (/[.?!:]$/.test(text) ? text : `${text} ·`))
    .join(" ")
    .replace(/ ·$/, "");

const findNamed = (fields: ResolvedField[], wanted: string): ResolvedField | undefined =>
  fields.find(({ name }) => name === wanted);

/** A page's own entries. What it embeds is left to the embedded page, so that it is found once. */
function searchEntriesOf(page: PageData, { shared, definitions }: LoadedSite): SearchEntry[] {
  const { route, heading } = page;
  const terms = pageTerms(page, definitions);
  const whole: SearchEntry = {
    href: route,
    route,
    title: heading,
    names: nameList([page.title, ...terms.names]),
    text: joinTexts([
      page.story?.hasSummary === false ? "" : page.description,
      terms.text,
      plainText(page.story?.text ?? []),
    ]),
  };
  const entries = [whole];

  function addPart(id: string, title: string, text = "", names = ""): SearchEntry {
    const context = nameList([heading, whole.names]);
    const entry = { href: `${route}#${id}`, title, page: heading, context, names, text };
    entries.push(entry);
    return entry;
  }

  /** Gives a field's wording, but for what is found by itself: the blocks in it, and entries with `foundBy`. */
  function textsOf(field: ResolvedField, owner: SearchEntry): string[] {
    const words = fieldText(field);
    if (words !== undefined) return [words];
    if (isOfKind(field, "block")) addBlock(field.value, owner);
    else if (field.schema.foundBy) addEntry(innerFields(field, definitions), field.schema.foundBy);
    else if (field.kind !== "embed")
      return innerFields(field, definitions).flatMap((each) => textsOf(each, owner));
    return [];
  }

  function addEntry(fields: ResolvedField[], foundBy: string[]): void {
    if (fields.some(({ kind }) => kind === "embed")) return;
    const title = foundBy
      .flatMap((name) => findNamed(fields, name) ?? [])
      .map(fieldText)
      .join(": ");
    const part = addPart(String(findNamed(fields, "id")?.value), title, "", nameList(partNames(fields)));
    const rest = fields.filter((field) => !foundBy.includes(field.name) && !isNaming(field));
    const texts = rest.flatMap((field) => textsOf(field, part));
    part.text = joinTexts([part.text, ...texts]);
  }

  function addBlock(block: ResolvedBlock, owner: SearchEntry): void {
    const definition = definitions.get(block.type);
    const searched = definition?.searchedAs ? definition.searchedAs(block) : block;
    if (!searched) return;
    const fields = innerFields(blockField(searched, definitions), definitions);
    // A section of a tab is found as that tab.
    const title = owner === whole ? findNamed(fields, "title") : undefined;
    const texts = [
      ...fields.filter((field) => field !== title).flatMap((field) => textsOf(field, owner)),
      ...(definition?.alsoFoundBy?.(shared) ?? []),
    ];
    if (title) addPart(block.id, fieldText(title) ?? String(title.value), joinTexts(texts));
    else owner.text = joinTexts([owner.text, ...texts]);
  }

  for (const block of page.blocks) addBlock(block, whole);
  return entries;
}

/** The search index as JSON. A shared answer is listed once, under the page nearest to the root. */
export function searchIndex(site: LoadedSite): string {
  // Terms are cached, since a site has few words and uses each of them often.
  const terms = new Map<string, string>();
  function processTerm(word: string): string {
    if (!terms.has(word)) terms.set(word, indexOptions.processTerm(word));
    return terms.get(word) ?? "";
  }
  const index = new MiniSearch<SearchEntry>({ ...indexOptions, processTerm });
  const depth = ({ route }: PageBody): number => route.split("/").length;
  const shallowFirst = [...site.pages.values()].toSorted((a, b) => depth(a) - depth(b));
  const listed = new Set<string>();
  for (const entry of shallowFirst.flatMap((page) => searchEntriesOf(page, site))) {
    const wording = `${entry.title}\n${entry.text}`;
    if (!entry.page || !listed.has(wording)) index.add(entry);
    listed.add(wording);
  }
  index.addAll(rowEntries(site.tests));
  return JSON.stringify(index);
}
