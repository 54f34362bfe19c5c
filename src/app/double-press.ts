/** Controls whose second press would undo the first, or land on whatever the first one put there. */
const pressedOnce = "[aria-haspopup], [data-once]";

const doubleTap = { withinMs: 500, withinPx: 24 };

/** Makes a double click or a double tap on such a control count as one. */
export function ignoreSecondPresses(): void {
  let isTouch = false;
  let first: MouseEvent | undefined;

  // Not every phone counts taps, as all browsers count clicks. A key press counts 0.
  const repeats = (earlier: MouseEvent, { detail, timeStamp, clientX, clientY }: MouseEvent): boolean =>
    detail > 1 ||
    (detail === 1 &&
      isTouch &&
      timeStamp - earlier.timeStamp < doubleTap.withinMs &&
      Math.hypot(clientX - earlier.clientX, clientY - earlier.clientY) < doubleTap.withinPx);

  function onClick(event: MouseEvent): void {
    if (first && repeats(first, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = event.target instanceof Element && event.target.closest(pressedOnce) ? event : undefined;
  }
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), true);
  addEventListener("click", onClick, true);
}
