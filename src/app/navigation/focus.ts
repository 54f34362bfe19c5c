/** Focuses an element without scrolling, so that a screen reader continues from there. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

export const focusHeading = (): void => moveFocus(document.querySelector<HTMLElement>("main h1"));

/** The elements whose focus can be saved and restored. */
const focusTargets = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(
    "main :is(h1, h2, h3, p, a, button, summary, input, select, textarea), footer a",
  ),
];

function isInView(place: HTMLElement | undefined): boolean {
  if (!place || place.closest("[hidden], details:not([open]) > :not(summary)")) return false;
  const { top, bottom, left, right } = place.getBoundingClientRect();
  const headerBottom = Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0);
  return bottom > headerBottom && top < innerHeight && right > 0 && left < innerWidth;
}

/** The index of the focused element, which can be stored with a history entry. */
export const focusedIndex = (): number =>
  focusTargets().findIndex((place) => place === document.activeElement);

/** Focuses the element at that index or, if it is out of view, the first one in view. */
export function restoreFocus(index = -1): void {
  const all = focusTargets();
  moveFocus([all[index], all.find((place) => place.matches("h1")), ...all].find(isInView));
}
