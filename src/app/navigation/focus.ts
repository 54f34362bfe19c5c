/** Makes reading go on from an element, without scrolling to it. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

export const focusHeading = (): void => moveFocus(document.querySelector<HTMLElement>("main h1"));
