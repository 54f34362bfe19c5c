import { showDelayNote } from "../../state/transfer.ts";

const minuteMs = 60_000;

/** GitHub takes 900 reads and 80 writes a minute. The rest is left for the same person's other windows. */
const mostPerMinute = { read: 800, write: 70 };

type CallKind = keyof typeof mostPerMinute;

/** Keeps calls within GitHub's limits per minute, and holds them all back while it asks for a pause. */
export class Pace {
  readonly #startTimes: Record<CallKind, number[]> = { read: [], write: [] };
  #pausedUntil = 0;

  pauseFor(seconds: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + seconds * 1000);
  }

  async waitForTurn(kind: CallKind): Promise<void> {
    const times = this.#startTimes[kind];
    const msLeft = (): number =>
      Math.max(this.#pausedUntil, (times.at(-mostPerMinute[kind]) ?? -Infinity) + minuteMs) -
      performance.now();
    for (let left = msLeft(); left > 0; left = msLeft()) {
      // A note for each short wait would only flicker.
      if (left > 1000)
        showDelayNote("GitHub takes only so much in a minute. This goes on by itself shortly.");
      await new Promise((resolve) => setTimeout(resolve, Math.ceil(left)));
      showDelayNote("");
    }
    if (times.push(performance.now()) > mostPerMinute[kind]) times.shift();
  }
}
