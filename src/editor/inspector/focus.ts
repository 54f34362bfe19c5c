import type { Field } from "../../core/schema/field.ts";
import { placeKey } from "../../model/content/place.ts";
import type { OpenPlace } from "../state/view.ts";

const controlSelector =
  "[contenteditable], input:not([hidden], [type=radio]), select, textarea, .chosen, .drop-zone button, .row";

/** At the end of one paragraph, heading or cell, or else of the whole text. */
function placeCursor(text: HTMLElement, index = -1): Element {
  const line = text.querySelectorAll("p, td, th, h1, h2, h3, h4, h5")[index] ?? text;
  getSelection()?.collapse(line, line.childNodes.length);
  // The text's editor would otherwise hear of it too late, and put its own cursor back.
  document.dispatchEvent(new Event("selectionchange"));
  return line;
}

/** Gives the focus to the field at the end of a trail, or to the nearest thing around it that its form shows. */
export function focusOn(panel: HTMLElement, trail: Field[], form: Field, picked: OpenPlace["picked"]): void {
  const keys = trail.slice(form.path.length + 1).map(placeKey);
  const holder =
    (picked && !form.parent && form.kind ? panel : undefined) ??
    [...panel.querySelectorAll<HTMLElement>("[data-place]")].findLast(({ dataset }) =>
      keys.includes(dataset.place ?? ""),
    ) ??
    // A new entry starts in its first text that is still to be written.
    panel.querySelector("[data-unwritten]");
  // A click on a translated page leads to the translation, not to the original.
  const translation = `.translation[data-paragraph="${picked?.paragraph ?? 0}"] [contenteditable=true]`;
  const target =
    (picked && holder?.querySelector<HTMLElement>(translation)) ??
    holder?.querySelector<HTMLElement>(controlSelector) ??
    // An empty list has only the button that adds to it.
    holder?.querySelector("button");
  panel.scrollTo(0, 0);
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  (target ?? panel.querySelector("h2"))?.focus({ preventScroll: true });
  (target?.isContentEditable ? placeCursor(target, picked?.line) : target)?.scrollIntoView({
    block: "nearest",
  });
}
