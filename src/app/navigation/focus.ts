/** Focuses an element without scrolling, so that a screen reader continues from there. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

export const focusHeading = (): void => moveFocus(document.querySelector<HTMLElement>("main h1"));

/** Finds an element again in a page that is drawn anew: the nearest id, and its position among all within that. */
export type FocusPlace = [id: string, index: number];

const withAllInside = (holder: Element | null): HTMLElement[] =>
  holder instanceof HTMLElement ? [holder, ...holder.querySelectorAll<HTMLElement>("*")] : [];

export function focusPlace(): FocusPlace | undefined {
  const focused = document.activeElement;
  const holder = focused?.matches("main *, footer *") && focused.closest("[id]");
  return holder ? [holder.id, withAllInside(holder).findIndex((each) => each === focused)] : undefined;
}

/** Whether an element scrolls with the page, as a sticker does not, and lies below the header. */
function isAhead(element: HTMLElement): boolean {
  if (!element.offsetParent || element.closest("[hidden], [inert], details:not([open]) > :not(summary)"))
    return false;
  const headerBottom = Math.max(0, document.querySelector("header")?.getBoundingClientRect().bottom ?? 0);
  return element.getBoundingClientRect().bottom > headerBottom;
}

/** Focuses that element or, if it is out of view, the first one in view. The next Tab then moves the page no further. */
export function restoreFocus([id, index]: FocusPlace = ["", 0]): void {
  const saved = withAllInside(document.getElementById(id))[index];
  if (saved && isAhead(saved) && saved.getBoundingClientRect().top < innerHeight) return moveFocus(saved);
  // A slide that takes the focus would turn its carousel.
  const others = [
    "main h1",
    "main :is(h2, h3, h4, p, a, button, summary, input, th):not(.slide *), footer a",
  ];
  moveFocus(
    others.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]).find(isAhead),
  );
}

/** Safari gives a link or a button no focus when it is pressed, so there would be none to come back to. */
export function focusPressed({ target, isTrusted }: Event): void {
  if (isTrusted && target instanceof Element)
    target.closest<HTMLElement>("[aria-haspopup], main a")?.focus({ preventScroll: true });
}
