import type { Field } from "../fields/field.ts";
import { placeKey, type Opened } from "../files/place.ts";

const controls =
  "[contenteditable], input:not([hidden], [type=radio]), select, textarea, .chosen, .drop-zone button, .row";

const holds = (element: Element, words: string): boolean =>
  element.textContent.replace(/\s/g, "").includes(words.replace(/\s/g, ""));

/** At the end of the paragraph that has these words, or else of the whole text. */
function placeCursor(text: HTMLElement, words?: string): Element {
  const line =
    (words && [...text.querySelectorAll("p, td, th, h1, h2, h3")].find((each) => holds(each, words))) || text;
  getSelection()?.collapse(line, line.childNodes.length);
  // The text's editor would otherwise hear of it too late, and put its own cursor back.
  document.dispatchEvent(new Event("selectionchange"));
  return line;
}

/** Gives the focus to the field at the end of a trail, or to the nearest thing around it that its form shows. */
export function focusOn(panel: HTMLElement, trail: Field[], form: Field, picked: Opened["picked"]): void {
  const keys = trail.slice(form.path.length + 1).map(placeKey);
  const holder =
    [...panel.querySelectorAll<HTMLElement>("[data-place]")].findLast(({ dataset }) =>
      keys.includes(dataset.place ?? ""),
    ) ??
    // A new entry starts in its first text that is still to be written.
    panel.querySelector("[data-unwritten]");
  const translations = [...(holder?.querySelectorAll<HTMLElement>(".translation [contenteditable]") ?? [])];
  // Whoever clicks a translated page means the translation.
  const target =
    (picked && (translations.find((each) => holds(each, picked.words)) ?? translations[0])) ??
    holder?.querySelector<HTMLElement>(controls);
  panel.scrollTo(0, 0);
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  (target ?? panel.querySelector("h2"))?.focus({ preventScroll: true });
  (target?.isContentEditable ? placeCursor(target, picked?.words) : target)?.scrollIntoView({
    block: "nearest",
  });
}
