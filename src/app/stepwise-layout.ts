/** An anchor, the form, and the place that Back or a reload returns to are all found by true heights. */
function opensAtTop(): boolean {
  const [visit] = performance.getEntriesByType("navigation");
  const isNew = visit instanceof PerformanceNavigationTiming && visit.type === "navigate";
  return isNew && !location.hash && !location.search;
}

/**
 * Laying out a whole page is the longest task of a first visit. With this, the browser begins with what is near the
 * window, and takes the rest one block to a frame until the page has loaded. The rule is in page-view.css.
 */
export function layOutStepwise(): void {
  if (!opensAtTop()) return;
  const { classList } = document.documentElement;
  const finish = (): void => classList.remove("stepwise");
  function layOut([block, ...rest]: Element[]): void {
    if (!block) return finish();
    block.toggleAttribute("data-laid-out");
    requestAnimationFrame(() => layOut(rest));
  }
  classList.add("stepwise");
  addEventListener("DOMContentLoaded", () => layOut([...document.querySelectorAll("main > *")]));
  addEventListener("load", finish);
}
