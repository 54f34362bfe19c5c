import damerauLevenshtein from "damerau-levenshtein";
import { LRUCache } from "lru-cache";
import { withoutAccents } from "../../model/site/routes.ts";
import { quote } from "./phrasing.ts";

/** The edit distance between two words. Swapping two neighbouring letters counts as one edit. */
const editDistance = (a: string, b: string): number => damerauLevenshtein(a, b).steps;

/** Longer names are compared by their start, as the work grows with the square of the length. */
const comparedLength = 60;
const readLength = 300;

const normalize = (text: string): string => withoutAccents(text.slice(0, readLength)).toLowerCase();

/** What tells a name from its neighbours: no folder, extension or punctuation. */
const stems = new LRUCache<string, string>({
  max: 50_000,
  memoMethod: (name) =>
    normalize(name)
      .replace(/^.*[/\\](?=.)/, "")
      .replace(/\.(svg|png|jpe?g|webp|avif|gif|heic|pdf|json|md|html)$/, "")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .slice(0, comparedLength),
});

const stem = (name: string): string => stems.memo(name.slice(0, readLength));

function countSlips(wanted: string, offered: string, toBeat: number): number {
  const allowed = Math.max(1, Math.floor(Math.max(wanted.length, offered.length) / 3));
  const most = Math.min(allowed, toBeat);
  const count = Math.abs(wanted.length - offered.length) > most ? Infinity : editDistance(wanted, offered);
  if (count <= allowed) return count;
  const isPart =
    Math.min(wanted.length, offered.length) >= 4 &&
    (wanted.startsWith(offered) || offered.startsWith(wanted));
  return isPart ? allowed + 1 : Infinity;
}

/** The name that was most likely meant, if any is close. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  const wanted = stem(typed);
  let best: { name?: string; score: number } = { score: Infinity };
  for (const name of names) {
    const count = countSlips(wanted, stem(name), best.score);
    if (count > best.score || count === Infinity) continue;
    // Folder, extension and punctuation only settle a tie.
    const score =
      count +
      editDistance(normalize(typed).slice(0, comparedLength), normalize(name).slice(0, comparedLength)) /
        (comparedLength + 1);
    if (score < best.score) best = { name, score };
  }
  return best.name;
}

export function didYouMean(typed: string, names: Iterable<string>, otherwise: string): string {
  const name = nearest(typed, names);
  return name ? `Did you mean ${quote(name)}?` : otherwise;
}
