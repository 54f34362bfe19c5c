import { useAtomValue } from "jotai";
import type { KeenSliderInstance } from "keen-slider";
import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import { prefersReducedMotion } from "./motion.ts";
import { restoredSlidesAtom } from "./restored-slides.ts";

interface Slider {
  trackRef: RefObject<HTMLDivElement | null>;
  /** The first slide in view. */
  index: number;
  move(by: number): void;
  reveal(index: number): void;
}

const turnMs = 450;

/** Runs keen-slider on a track whose CSS says how many slides fit. From `stillFromPx` up it lies still. */
export function useSlider(id: string, stillFromPx?: number): Slider {
  const trackRef = useRef<HTMLDivElement>(null);
  const slider = useRef<Promise<KeenSliderInstance | undefined>>(undefined);
  const [index, setIndex] = useState(0);

  useEffect(() => {
    const track = trackRef.current;
    if (!track) return undefined;
    const loading = import("keen-slider").then(
      ({ default: KeenSlider }) =>
        new KeenSlider(track, {
          loop: true,
          selector: ":scope > .slide",
          slides: { perView: () => Number(getComputedStyle(track).getPropertyValue("--per-view")) || 1 },
          breakpoints: stillFromPx ? { [`(min-width: ${stillFromPx}px)`]: { disabled: true } } : {},
          defaultAnimation: { duration: prefersReducedMotion() ? 0 : turnMs },
          slideChanged: (instance) => setIndex(instance.track.details.rel),
        }),
      // Without the library, the slides are laid out as they are without scripts.
      () => void (track.dataset.failed = ""),
    );
    slider.current = loading;
    // keen-slider does not notice when a hidden tab is shown.
    const observer = new ResizeObserver(() => void loading.then((instance) => instance?.update()));
    observer.observe(track);
    return () => {
      observer.disconnect();
      void loading.then((instance) => instance?.destroy());
    };
  }, [stillFromPx]);

  const restored = useAtomValue(restoredSlidesAtom);
  useEffect(() => {
    const at = restored[id];
    if (at !== undefined)
      void slider.current?.then((instance) => instance?.track.details && instance.update(undefined, at));
  }, [restored, id]);

  const move = useCallback((by: number) => {
    void slider.current?.then((instance) => {
      // Counted from where the slides are heading, so that quick presses add up.
      const from = instance?.animator.targetIdx ?? instance?.track.details?.abs;
      if (from !== undefined) instance?.moveToIdx(from + by, true);
    });
  }, []);

  const reveal = (at: number): void =>
    void slider.current?.then((instance) => {
      if ((instance?.track.details?.slides[at]?.portion ?? 1) < 0.99) instance?.moveToIdx(at);
    });

  return { trackRef, index, move, reveal };
}
