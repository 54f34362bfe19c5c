// Finds the field behind a click: by the ids around it, and among that block's fields by its words or its picture.
import type { Place } from "../files/place.ts";
import type { Spot } from "../worker/spots.ts";

const compared = (text: string): string => text.replace(/\s|\p{Pd}/gu, "");

function wordsOf(element: Element): string {
  const seen = [...element.childNodes].filter(
    (node) => !(node instanceof Element && node.matches(".visually-hidden")),
  );
  return compared(seen.map((node) => node.textContent).join(""));
}

const hasOwnWords = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** How well a field fits an element, from 0 for not at all. */
function fit({ words: typed, src }: Spot, element: Element): number {
  if (element instanceof HTMLImageElement) return src === element.getAttribute("src") ? 3 : 0;
  if (!typed) return 0;
  const example = element.getAttribute("placeholder");
  const [words, shown] = [compared(typed), example ? compared(example) : wordsOf(element)];
  if (!shown || !words) return 0;
  if (words === shown) return 3;
  const pieces = words.split(/\{\w+\}/);
  if (pieces.length > 1)
    return pieces.join("").length > 3 && pieces.every((piece) => shown.includes(piece)) ? 2 : 0;
  if (!hasOwnWords(element)) return 0;
  // A paragraph of a longer text, or a line that is made of several fields.
  if (element.closest(".prose") && words.includes(shown)) return 2;
  return shown.includes(words) && words.length > 3 ? 1 + words.length / shown.length / 2 : 0;
}

/** Of fields that say the same, the one that comes as far down its block as the element does. */
function counterpart(alike: Spot[], element: Element, within: Element): Spot | undefined {
  const [first] = alike;
  if (alike.length < 2 || !first) return first;
  const peers = [...within.querySelectorAll(element.tagName)].filter(
    (each) => fit(first, each) === fit(first, element),
  );
  return alike[Math.max(0, peers.indexOf(element)) % alike.length];
}

function bestFit(spots: Spot[], target: Element, within: Element): Spot | undefined {
  // A word in bold is known by the line that it stands in.
  const line =
    target.closest("p, li, td, th, dd, dt, h1, h2, h3, h4, h5, h6, a, button, summary, label") ?? target;
  for (const element of new Set([target.closest("svg, strong, em, .prose a") ? line : target, line])) {
    const best = Math.max(0, ...spots.map((spot) => fit(spot, element)));
    if (best > 0)
      return counterpart(
        spots.filter((spot) => fit(spot, element) === best),
        element,
        within,
      );
  }
  return undefined;
}

/** The files whose words a part of the page can show, the likeliest first. */
function outsideBlocks(spots: Spot[], target: Element): Spot[] {
  const loose = spots.filter(({ ownerId }) => !ownerId);
  const isOfFrame = ({ file }: Spot): boolean => ["navigation.json", "site.json"].includes(file);
  if (target.closest("main"))
    return [...loose.filter((spot) => !isOfFrame(spot)), ...loose.filter(isOfFrame)];
  const isInFooter = target.closest("footer") !== null;
  return loose.filter(({ file, path: [first] }) =>
    file === "navigation.json"
      ? isInFooter === (first === "footer" || first === "legal")
      : ["site.json", "labels.json"].includes(file),
  );
}

/** The innermost block or entry around an element. A tab's label counts as part of its tab. */
function ownerOf(element: Element | null, spots: Spot[]): [Spot, Element] | undefined {
  if (!element) return undefined;
  const id = element.matches("[role=tab]") ? element.getAttribute("aria-controls") : element.id;
  const owner = spots.find((spot) => spot.id === id);
  return owner ? [owner, element] : ownerOf(element.parentElement, spots);
}

export function pickedPlace(target: Element, spots: Spot[]): Place | undefined {
  const [owner, element] = ownerOf(target, spots) ?? [];
  const own =
    element &&
    bestFit(
      spots.filter(({ ownerId }) => ownerId === owner?.id),
      target,
      element,
    );
  return (
    own ?? bestFit(outsideBlocks(spots, target), target, target.closest("header, footer") ?? target) ?? owner
  );
}
