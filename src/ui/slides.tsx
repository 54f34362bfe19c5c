import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { useLabels, useSite } from "../engine/contexts.ts";
import { fillGaps } from "../model/content/wording.ts";
import { IconButton } from "./icon.tsx";
import { prefersReducedMotion } from "./motion.ts";
import { useBrowserValue } from "./use-browser-value.ts";
import { useSlider } from "./use-slider.ts";
import "./slides.css";

interface Props {
  /** Its block's. */
  id: string;
  label: string;
  slides: ReactNode[];
  perView?: { phone: number; tablet: number; desktop: number };
  autoplayMs?: number;
  /** On wider screens, the slides stand side by side. */
  isPhoneOnly?: boolean;
}

const oneSlidePerView = { phone: 1, tablet: 1, desktop: 1 };

/** A carousel that wraps both ways. */
export function Slides(props: Props): ReactNode {
  const { id, label, slides, perView = oneSlidePerView, autoplayMs, isPhoneOnly } = props;
  const labels = useLabels().slides;
  const { layout } = useSite();
  const { trackRef, index, move, reveal } = useSlider(id, isPhoneOnly ? layout.phoneBelowPx : undefined);
  const startsPaused = useBrowserValue(prefersReducedMotion, false);
  const [wantsPause, setWantsPause] = useState<boolean>();
  const [isHovered, setIsHovered] = useState(false);
  const [isTouched, setIsTouched] = useState(false);
  const [isFocused, setIsFocused] = useState(false);
  const isPaused = wantsPause ?? startsPaused;
  const isTurning = Boolean(autoplayMs) && !isPaused && !isHovered && !isTouched && !isFocused;

  useEffect(() => {
    const timer = isTurning ? setInterval(() => document.hidden || move(1), autoplayMs) : undefined;
    return () => clearInterval(timer);
  }, [isTurning, autoplayMs, move]);

  function togglePause(): void {
    setWantsPause(!isPaused);
    // Asking for play wins over the pointer and the focus that rest on the button.
    setIsHovered(false);
    setIsFocused(false);
  }

  function onKeyDown({ key, target }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const all = [...(trackRef.current?.children ?? [])].slice(0, slides.length);
    const focused = all.findIndex((slide) => target instanceof Node && slide.contains(target));
    if (focused < 0) return move(step);
    // The focus goes along, and brings its slide into view.
    const next = all.at((focused + step) % all.length);
    const stop = next?.querySelector("a") ?? next;
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }

  const position = (at: number): string =>
    fillGaps(labels.position, { number: (at % slides.length) + 1, count: slides.length });
  // To wrap without a gap, a slide must be waiting out of view. When all fit at once, copies do that.
  const copies =
    slides.length <= Math.max(perView.phone, perView.tablet, perView.desktop) && !isPhoneOnly ? slides : [];

  return (
    <div
      className={isPhoneOnly ? "slides phone-only" : "slides"}
      role="group"
      aria-roledescription={labels.carousel}
      aria-label={label}
      data-slides={id}
      data-index={index % slides.length}
      onPointerEnter={({ pointerType }) => setIsHovered(pointerType === "mouse")}
      onPointerLeave={() => setIsHovered(false)}
      onTouchStart={() => setIsTouched(true)}
      onTouchEnd={({ touches }) => setIsTouched(touches.length > 0)}
      onTouchCancel={() => setIsTouched(false)}
      // A tap gives a button the focus too, but only the keyboard's focus rests there.
      onFocus={({ target }) => setIsFocused(target.matches(":focus-visible"))}
      onBlur={() => setIsFocused(false)}
      onKeyDown={onKeyDown}
    >
      <div
        ref={trackRef}
        className="slide-track keen-slider"
        // Where overflow cannot be clipped, the focus would scroll the track as well as turn it.
        onScroll={({ currentTarget }) => currentTarget.scrollTo(0, 0)}
        data-phone={perView.phone}
        data-tablet={perView.tablet}
        data-desktop={perView.desktop}
      >
        {slides.map((slide, at) => (
          <div
            key={at}
            className="slide"
            role="group"
            aria-label={position(at)}
            tabIndex={-1}
            // A press on the slide itself starts a drag.
            onFocus={({ target }) => target.matches(":not(.slide), :focus-visible") && reveal(at)}
          >
            {slide}
          </div>
        ))}
        {copies.map((slide, at) => (
          <div key={`copy ${at}`} className="slide" inert aria-hidden>
            {slide}
          </div>
        ))}
      </div>
      <div className="slide-controls side-text  needs-script">
        <IconButton icon="chevron-left" label={labels.previous} onClick={() => move(-1)} />
        <span aria-live={isTurning ? "off" : "polite"}>{position(index)}</span>
        <IconButton icon="chevron-right" label={labels.next} onClick={() => move(1)} />
        {autoplayMs ? (
          <IconButton
            icon={isPaused ? "play" : "pause"}
            label={isPaused ? labels.play : labels.pause}
            onClick={togglePause}
          />
        ) : null}
      </div>
    </div>
  );
}
