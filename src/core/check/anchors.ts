import { quote } from "../phrasing.ts";
import type { Context } from "../resolve/context.ts";
import { didYouMean } from "../suggest.ts";

/** Every link with a # must lead to a block, tab, question or heading of its page. */
export function checkAnchors({ references, problems }: Context, idsByRoute: Map<string, Set<string>>): void {
  for (const { place, route, anchor, isLenient } of references) {
    const ids = idsByRoute.get(route);
    if (!anchor || !ids || ids.has(anchor) || problems.isFull(place.file)) continue;
    const places = [...ids].map((id) => `#${id}`);
    const hint = didYouMean(
      anchor,
      places,
      'Give the block, tab or question an "id" of that name, or leave the # part out. ' +
        "A heading's name is its words in small letters, with hyphens between them.",
    );
    const message = `The page ${quote(route)} has no place called ${quote(`#${anchor}`)}.`;
    problems.add(isLenient ? "warning" : "error", place, { message, hint });
  }
}
