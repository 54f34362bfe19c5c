import { type RefObject, useEffect, useRef } from "react";

const fitsIn = (item: HTMLElement, list: HTMLElement | null): boolean =>
  !list ||
  (item.offsetTop - list.offsetTop < item.offsetHeight / 2 && item.offsetWidth <= list.offsetWidth) ||
  !list.offsetWidth;

/**
 * CSS lets the header grow and the menu wrap, but cannot tell the rest of the page.
 * This passes on the bars' heights, and marks the menu items that have wrapped, which the menu button then offers.
 */
export function useHeaderLayout(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const header = ref.current;
    if (!header) return undefined;
    const bars = ["top-bar", "main-bar"].flatMap(
      (name) => header.querySelector<HTMLElement>(`.${name}`) ?? [],
    );
    const items = (): HTMLElement[] => [...header.querySelectorAll<HTMLElement>(".desktop-menu > ul > li")];
    function measure(): void {
      const heights = bars.map((bar) => [`--${bar.classList[0]}-height`, `${bar.offsetHeight}px`] as const);
      const wrapped = items().map((item) => [item, !fitsIn(item, item.parentElement)] as const);
      // A change of size from inside an observer would be reported as an error.
      requestAnimationFrame(() => {
        for (const [name, height] of heights) document.documentElement.style.setProperty(name, height);
        for (const [item, isFolded] of wrapped) item.toggleAttribute("data-folded", isFolded);
        header?.toggleAttribute(
          "data-has-folded",
          wrapped.some(([, isFolded]) => isFolded),
        );
      });
    }
    const observer = new ResizeObserver(measure);
    for (const element of [...bars, ...header.querySelectorAll(".desktop-menu"), ...items()])
      observer.observe(element);
    return () => observer.disconnect();
  });
  return ref;
}
