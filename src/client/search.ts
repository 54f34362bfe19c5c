// Loaded on first use, with minisearch and the index.
import MiniSearch, { type SearchOptions, type SearchResult } from "minisearch";
import type { SiteData } from "../model/site/page-data.ts";
import { paths } from "../model/site/routes.ts";
import { indexOptions, splitAtHyphens, type SearchEntry, termOf, splitWords } from "../model/site/search.ts";
import { type MarkedText, markMatches, snippet } from "./search-snippet.ts";

export interface Found {
  href: string;
  page?: string;
  title: MarkedText;
  snippet: MarkedText;
}

export interface SearchAnswer {
  results: Found[];
  /** What was searched for instead, when a word of the query was taken for a slip. */
  changedTo?: string;
}

export type Search = (query: string) => SearchAnswer;

const maxResults = 8;
const maxResultsPerPage = 3;
const maxTerms = 12;
const fieldWeights = { title: 4, names: 5, text: 1, context: 0.2, route: 1 };

/** The best few results, each once, and not too many from one page. */
function shortList(rankResults: SearchResult[]): Found[] {
  const routeOf = ({ id, page }: SearchResult): string => (page ? String(id).replace(/#.*/, "") : id);
  const kept: SearchResult[] = [];
  for (const result of rankResults) {
    const samePage = kept.filter((each) => routeOf(each) === routeOf(result));
    if (samePage.length < maxResultsPerPage && samePage.every(({ id }) => id !== result.id))
      kept.push(result);
    if (kept.length === maxResults) break;
  }
  return kept.map(({ id, page, title, names, text, terms }) => ({
    href: id,
    page,
    title: markMatches(title, terms),
    snippet: snippet([text, names], terms),
  }));
}

export function createSearch(indexJson: string, fillerWords: string): Search {
  const index = MiniSearch.loadJSON<SearchEntry>(indexJson, indexOptions);
  const filler = new Set(splitWords(fillerWords).map(termOf));
  const isPrefix = (term: string): boolean => term.length > 1;
  const asTyped: SearchOptions = {
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
    prefix: isPrefix,
  };

  const isKnown = (term: string, prefix = isPrefix(term)): boolean =>
    index.search(term, { ...asTyped, prefix }).length > 0;

  /** Two swapped letters are one slip to a person, but two to the index. */
  const swapsOf = (term: string): string[] =>
    Array.from(term, (letter, at) => term.slice(0, at) + term.charAt(at + 1) + letter + term.slice(at + 2));

  /** Corrects a word that the site never uses. Numbers are left alone, since a near one is a different standard. */
  function correctWord(term: string): string {
    if (!/^\p{L}{4,30}$/u.test(term) || isKnown(term)) return term;
    const within = (fuzzy: number): string | undefined =>
      index.search(term, { ...asTyped, fuzzy, boost: fieldWeights })[0]?.terms[0];
    const swapped = swapsOf(term).find((swap) => isKnown(swap, false));
    return swapped ?? within(1) ?? (term.length < 7 ? undefined : within(2)) ?? term;
  }

  function termsOf(words: string[]): string[] {
    const all = [...new Set(words.map(termOf))];
    const telling = all.filter((term) => !filler.has(term));
    return (telling.length ? telling : all).slice(0, maxTerms);
  }

  function ranked(terms: string[]): SearchResult[] {
    const results = index.search(terms.join(" "), {
      ...asTyped,
      boost: fieldWeights,
      boostDocument: (_href, _term, entry) => (entry?.page ? 1 : 1.4),
      // A section of a page is not a result merely because the page matches.
      filter: ({ match }) =>
        Object.values(match).some((fields) => fields.some((field) => field !== "context")),
    });
    const most = Math.max(...results.map(({ queryTerms }) => queryTerms.length));
    // With a word that the site never uses, as in "asbestos water", half a match would only mislead.
    const areAllKnown = new Set(results.flatMap(({ queryTerms }) => queryTerms)).size === terms.length;
    const isEnough = areAllKnown || most > terms.length / 2;
    return isEnough ? results.filter(({ queryTerms }) => queryTerms.length === most) : [];
  }

  return (query) => {
    const words = splitWords(query);
    // "pre-natal" may be written "prenatal", and "water-testing" as two words. A figure is never parted.
    const partedUnless = (staysWhole: (term: string) => boolean): string[] =>
      termsOf(
        words.flatMap((word) => {
          const parts = /\d/.test(word) ? [word] : splitAtHyphens(word);
          return parts.length > 1 && staysWhole(termOf(word)) ? word : parts;
        }),
      );
    const [nearest, parted] = [partedUnless(isKnown), partedUnless(() => false)];
    const guess = nearest.map(correctWord);
    const alsoParted = parted.join() !== nearest.join() && parted.every((term) => isKnown(term));
    const results = shortList([...ranked(guess), ...(alsoParted ? ranked(parted) : [])]);
    const isChanged = results.length > 0 && guess.join() !== nearest.join();
    return { results, changedTo: isChanged ? guess.join(" ") : undefined };
  };
}

export async function loadSearch({ routeBase, labels }: SiteData): Promise<Search> {
  const response = await fetch(routeBase + paths.searchIndex, { cache: "no-cache" });
  return createSearch(await response.text(), labels.search.fillerWords);
}

/** What a mistyped address may have meant: its last part as a whole, or else each of its words. */
export function nearestPages(search: Search, address: string): Found[] {
  const queries = [
    address.slice(address.lastIndexOf("/")),
    ...splitWords(address).flatMap(splitAtHyphens).reverse().slice(0, maxTerms),
  ];
  return queries.map((query) => search(query).results).find((results) => results.length > 0) ?? [];
}
