/** Makes reading go on from an element, without scrolling to it. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

export const focusHeading = (): void => moveFocus(document.querySelector<HTMLElement>("main h1"));

/** Where reading can go on from. */
const places = (): HTMLElement[] => [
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

/** Which place has the focus, as a number that can be stored. */
export const focusedPlace = (): number => places().findIndex((place) => place === document.activeElement);

/** Gives the focus back to that place. If it is not in view, reading goes on from what is. */
export function returnFocus(index = -1): void {
  const all = places();
  moveFocus([all[index], all.find((place) => place.matches("h1")), ...all].find(isInView));
}
