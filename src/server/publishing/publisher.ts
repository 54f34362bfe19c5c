import { EventEmitter } from "node:events";
import { log } from "../log.ts";

/** Publishes once, and resolves to why it could not, in plain words whose first line is the cause. */
export type PublishOnce = (signal: AbortSignal) => Promise<string | undefined>;

export interface PublishingFailure {
  cause: string;
  /** All of the explanation. */
  text: string;
  /** How many tries in a row have failed, for whatever cause. */
  tries: number;
}

const longestRetryMs = 60_000;

/** In every time zone, midnight falls on a quarter of an hour. */
const quarterHourMs = 15 * 60_000;

/** How long to wait for the next look. The second beyond the quarter allows for a timer that is early. */
export function pauseBeforeLook(pollMs: number, hasFailed: boolean, now: number): number {
  return Math.min(pollMs, hasFailed ? longestRetryMs : pollMs, quarterHourMs - (now % quarterHourMs) + 1000);
}

/** Keeps a site published, with one try at a time. It emits "tried" after each. */
export class Publisher extends EventEmitter<{ tried: [] }> {
  failure: PublishingFailure | undefined;
  readonly #publishOnce: PublishOnce;
  readonly #pollMs: number;
  readonly #stopping = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #latest: Promise<void> = Promise.resolve();
  #isWaiting = false;

  constructor(publishOnce: PublishOnce, pollSeconds: number) {
    super();
    this.#publishOnce = publishOnce;
    this.#pollMs = pollSeconds * 1000;
  }

  /** Looks at the branch as soon as any try under way has ended, and from then on at intervals. */
  look(): Promise<void> {
    if (!this.#isWaiting) this.#latest = this.#latest.then(() => this.#try());
    this.#isWaiting = true;
    return this.#latest;
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    return this.#latest;
  }

  async #try(): Promise<void> {
    const { signal } = this.#stopping;
    this.#isWaiting = false;
    clearTimeout(this.#timer);
    const text = signal.aborted ? undefined : await this.#publishOnce(signal);
    if (signal.aborted) return;
    const [cause = ""] = text?.split("\n") ?? [];
    if (text && cause !== this.failure?.cause) log(text);
    if (!text && this.failure) log("Publishing has caught up.");
    this.failure = text ? { cause, text, tries: (this.failure?.tries ?? 0) + 1 } : undefined;
    this.#timer = setTimeout(
      () => this.look(),
      pauseBeforeLook(this.#pollMs, Boolean(text), Date.now()),
    ).unref();
    this.emit("tried");
  }
}
