import { useAtomValue } from "jotai";
import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { visitAtom } from "./navigation/visit.ts";

interface TopFirst {
  /** How many of the blocks to draw, or Infinity for the whole page. */
  drawn: number;
  /** For the element that stands in for the rest. */
  restRef: RefObject<HTMLDivElement | null>;
}

/**
 * Most of the wait after a click would go to what lies below the window.
 * So blocks are added until the window is full, and the rest follows once that has been painted.
 */
export function useTopFirst(blockCount: number): TopFirst {
  const isTopFirst = useAtomValue(visitAtom)?.isTopFirst;
  const [drawn, setDrawn] = useState(isTopFirst ? 0 : Infinity);
  const restRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const rest = restRef.current;
    if (!rest) return undefined;
    // Doubled, because React allows only so many renders in a row.
    if (rest.offsetTop < innerHeight) return setDrawn(drawn < blockCount ? drawn * 2 || 1 : Infinity);
    // An observer's first report comes straight after the next paint.
    const observer = new IntersectionObserver(() => flushSync(() => setDrawn(Infinity)));
    observer.observe(rest);
    return () => observer.disconnect();
  }, [drawn, blockCount]);
  return { drawn: isTopFirst ? drawn : Infinity, restRef };
}
