import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { HttpError } from "../http/http-error.ts";
import { log } from "../log.ts";

const tenMinutesMs = 10 * 60_000;

/** What a limit counts by: an IPv4 address, or an IPv6 /64, since one subscriber can use all of its addresses. */
export function subscriberOf(address: string): string {
  if (!isIP(address)) return address;
  // The zone of a link-local address, as in fe80::1%eth0, names our own network interface.
  const parsed = ipaddr.process(address.replace(/%.*/, ""));
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** Allows each address so many of something in any ten minutes, or another span. A limit of 0 allows all. */
export class RateLimit {
  readonly #times: LRUCache<string, number[]>;
  readonly #reported = new LRUCache<string, true>({ ttl: tenMinutesMs, ttlAutopurge: true });
  readonly #limit: number;
  /** What is counted, in the plural. */
  readonly #things: string;

  constructor(limit: number, things: string, windowMs = tenMinutesMs) {
    this.#times = new LRUCache({ ttl: windowMs, ttlAutopurge: true });
    this.#limit = limit;
    this.#things = things;
  }

  /** Counts one use, or throws a 429. Returns a function that undoes the count. */
  admit(address: string): () => void {
    if (!this.#limit) return () => undefined;
    const [now, windowMs] = [Date.now(), this.#times.ttl];
    const subscriber = subscriberOf(address);
    const times = this.#times.get(subscriber)?.filter((time) => time > now - windowMs) ?? [];
    if (times.length >= this.#limit) {
      // Once for each address, or a flood would fill the log.
      if (!this.#reported.get(subscriber)) {
        log(
          `An address has reached the limit of ${this.#limit} ${this.#things} in ${windowMs === tenMinutesMs ? "ten" : windowMs / 60_000} minutes, and gets 429.`,
        );
        this.#reported.set(subscriber, true);
      }
      const seconds = Math.ceil(((times[0] ?? now) + windowMs - now) / 1000);
      const message = `Too many ${this.#things} from this address. Try again in ${seconds} seconds.`;
      throw new HttpError(429, message, { "Retry-After": String(seconds) });
    }
    this.#times.set(subscriber, [...times, now]);
    return () => {
      const counted = this.#times.get(subscriber) ?? [];
      if (counted.includes(now)) counted.splice(counted.indexOf(now), 1);
    };
  }
}
