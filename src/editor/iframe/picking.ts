// Finds the field behind a click. In the preview, each text and picture carries its place as data-place.
import type { Place, TextPoint } from "../../model/content/place.ts";

/** What is clicked as a whole, so that its icon or its margin leads to its words too. */
const lines = "a, button, summary, label, li, p, td, th, dl > div, dt, h1, h2, h3, h4, h5, h6";

/** The innermost block or entry around an element. A tab's label counts as part of its tab. */
function ownerOf(element: Element | null, parts: Map<string, Place>): Place | undefined {
  if (!element) return undefined;
  const id = element.matches("[role=tab]") ? element.getAttribute("aria-controls") : element.id;
  return parts.get(id ?? "") ?? ownerOf(element.parentElement, parts);
}

export function pickedPlace(target: Element, parts: Map<string, Place>): (Place & TextPoint) | undefined {
  const shown = ":not(.visually-hidden, .visually-hidden *)[data-place]";
  const line = target.closest(lines);
  // A place further out belongs to a label for screen readers, such as that of a whole carousel.
  const marked =
    [target, line].find((each) => each?.matches(shown) && !each.matches("[aria-label]:has([data-place])")) ??
    target.querySelector(`:scope > ${shown}`) ??
    line?.querySelector(shown);
  const mark = marked?.getAttribute("data-place");
  return mark ? JSON.parse(mark) : ownerOf(target, parts);
}
