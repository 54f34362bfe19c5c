import { quote } from "../problems/phrasing.ts";
import type { ResolvedSite } from "../resolve/site.ts";
import type { Reference } from "../resolve/context.ts";
import { didYouMean } from "../problems/suggest.ts";

type View = Pick<ResolvedSite, "context" | "idsByRoute">;

/** The links whose page has no block, tab, question or heading of the name after their #. */
export const strayReferences = ({ context, idsByRoute }: View): Reference[] =>
  context.references.filter(({ route, anchor }) => anchor && idsByRoute.get(route)?.has(anchor) === false);

function checkView(site: View, withDrafts: View): void {
  const { problems } = site.context;
  for (const { place, route, anchor = "", isLenient } of strayReferences(site)) {
    if (problems.isFull(place.file)) continue;
    const ids = withDrafts.idsByRoute.get(route) ?? site.idsByRoute.get(route) ?? new Set();
    const advice = ids.has(anchor)
      ? {
          message: `The place ${quote(`#${anchor}`)} of the page ${quote(route)} is a draft, so visitors could not reach it from here.`,
          hint: 'Take "draft" off it, or leave the # part out.',
          formHint: "Switch its “Draft” off, or link to the whole page.",
        }
      : {
          message: `The page ${quote(route)} has no place called ${quote(`#${anchor}`)}.`,
          hint: didYouMean(
            anchor,
            [...ids].map((id) => `#${id}`),
            'Give the block, tab or question an "id" of that name, or leave the # part out. ' +
              "A heading's name is its words in small letters, with hyphens between them.",
          ),
          formHint: "Choose another place, or link to the whole page.",
        };
    problems.add(isLenient ? "warning" : "error", place, advice);
  }
}

/** `restored` has the pages that lack a draft in `withoutDrafts`, this time whole. */
export function checkAnchors(withoutDrafts: View, restored?: View): void {
  if (!restored) return checkView(withoutDrafts, withoutDrafts);
  const { abridged } = withoutDrafts.context;
  const whole = [...withoutDrafts.idsByRoute].filter(([route]) => !abridged.has(route));
  const withDrafts = { ...restored, idsByRoute: new Map([...whole, ...restored.idsByRoute]) };
  for (const view of [withoutDrafts, withDrafts]) checkView(view, withDrafts);
}
