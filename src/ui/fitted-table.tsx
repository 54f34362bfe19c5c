import type { ReactNode } from "react";
import { SideScroll } from "./side-scroll.tsx";
import "./fitted-table.css";

/** Only a measurement tells whether a table's longest words fit, in this language and this font. */
function stackWhenTooWide(frame: HTMLElement | null): (() => void) | undefined {
  if (!frame) return undefined;
  let request = 0;
  const measure = (): void => {
    frame.removeAttribute("data-stacked");
    frame.toggleAttribute("data-stacked", frame.scrollWidth > frame.clientWidth);
  };
  // A change of size from inside an observer would be reported as an error.
  const observer = new ResizeObserver(() => (request = requestAnimationFrame(measure)));
  observer.observe(frame);
  // A page that Back brings must have its height before its scroll position is restored.
  if (document.documentElement.dataset.ready === "") measure();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

interface Props {
  label?: string;
  columnCount: number;
  /** Each cell after a row's first names its column in `data-column`. */
  children: ReactNode;
}

/** A table whose rows become short lists where it has no room. Without scripts, a wide one scrolls by itself. */
export function FittedTable({ label, columnCount, children }: Props): ReactNode {
  return (
    <SideScroll ref={stackWhenTooWide} label={label}>
      <table className={columnCount > 2 ? "many-columns" : undefined}>{children}</table>
    </SideScroll>
  );
}
