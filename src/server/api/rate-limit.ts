import { isIPv6 } from "node:net";
import { ExpiringMap } from "../expiring-map.ts";
import { Refusal } from "../http/refusal.ts";
import { log } from "../log.ts";

const windowMs = 10 * 60_000;

/** One IPv6 subscriber has a whole /64 to choose addresses from. */
export function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => "0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(":");
}

/** Allows each address so many of something in any ten minutes. A limit of 0 allows all. */
export class RateLimit {
  readonly #times = new ExpiringMap<number[]>(windowMs);
  readonly #reported = new ExpiringMap<true>(windowMs);
  readonly #limit: number;
  /** What is counted, in the plural. */
  readonly #things: string;

  constructor(limit: number, things: string) {
    this.#limit = limit;
    this.#things = things;
  }

  /** Counts one, or refuses it. Gives the function that takes it off the count again. */
  admit(address: string): () => void {
    if (!this.#limit) return () => undefined;
    const now = Date.now();
    const subscriber = subscriberOf(address);
    const times = this.#times.get(subscriber)?.filter((time) => time > now - windowMs) ?? [];
    if (times.length >= this.#limit) {
      // Once for each address, or a flood would fill the log.
      if (!this.#reported.get(subscriber)) {
        log(
          `An address has reached the limit of ${this.#limit} ${this.#things} in ten minutes, and gets 429.`,
        );
        this.#reported.set(subscriber, true);
      }
      const seconds = Math.ceil(((times[0] ?? now) + windowMs - now) / 1000);
      const message = `Too many ${this.#things} from this address. Try again in ${seconds} seconds.`;
      throw new Refusal(429, message, { "Retry-After": String(seconds) });
    }
    this.#times.set(subscriber, [...times, now]);
    return () => {
      const counted = this.#times.get(subscriber) ?? [];
      if (counted.includes(now)) counted.splice(counted.indexOf(now), 1);
    };
  }
}
