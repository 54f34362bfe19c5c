import { elementIds } from "../../model/site/element-ids.ts";
import { prefersReducedMotion } from "../../ui/motion.ts";
import { moveFocus } from "./focus.ts";

let frame = 0;

export const stopScrolling = (): void => cancelAnimationFrame(frame);

/** CSS cannot give a smooth scroll a duration. The visitor's own scrolling ends it. */
export function scrollToTop(durationMs: number): void {
  stopScrolling();
  if (durationMs === 0 || prefersReducedMotion()) return scrollTo(0, 0);
  const [from, startedAt] = [scrollY, performance.now()];
  function step(): void {
    const progress = Math.min((performance.now() - startedAt) / durationMs, 1);
    scrollTo(0, (from * (1 + Math.cos(progress * Math.PI))) / 2);
    if (progress < 1) frame = requestAnimationFrame(step);
  }
  step();
  for (const type of ["wheel", "touchstart"])
    addEventListener(type, stopScrolling, { once: true, passive: true });
}

/** Puts a row this far from the window's top. Its neighbours get their real heights only in the next frames. */
export function holdAt(row: HTMLElement, top: number, frames = 3): void {
  scrollBy(0, row.getBoundingClientRect().top - top);
  if (frames > 0) frame = requestAnimationFrame(() => holdAt(row, top, frames - 1));
}

/** Lands on the inquiry form or else any other, or on a page with none a fixed way down. */
export function scrollToForm(offsetPx: number): void {
  const behavior = prefersReducedMotion() ? "instant" : "smooth";
  const form = (
    document.getElementById(elementIds.form) ?? document.querySelector("main form")
  )?.closest<HTMLElement>(".block-body");
  if (form) form.scrollIntoView({ behavior });
  else scrollTo({ top: offsetPx, behavior });
  moveFocus(form);
}
