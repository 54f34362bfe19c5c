import { mostFileBytes } from "../../model/inquiry/form-errors.ts";
import { Refusal } from "../http/refusal.ts";
import type { Room } from "../inquiries/room.ts";
import { RateLimit, subscriberOf } from "./rate-limit.ts";

/** So that one address cannot take the room of all. */
const mostBytesPerAddress = 5 * mostFileBytes;

/** One post's leave to put files on the disk. */
export interface UploadPermit {
  /** Throws a refusal unless so many more bytes may be written. */
  take(bytes: number): void;
  /** Call it once the files are deleted. */
  end(wasBrokenOff: boolean): void;
}

/** Bounds the uploads that have not become inquiries. They have a count of their own, so they keep no text out. */
export class UploadLimit {
  readonly #room: Room;
  readonly #unfinished: RateLimit;
  readonly #mostBytes: number;
  readonly #heldBytes = new Map<string, number>();

  constructor(room: Room, rateLimit: number) {
    this.#room = room;
    this.#unfinished = new RateLimit(rateLimit, "unfinished uploads");
    this.#mostBytes = rateLimit ? mostBytesPerAddress : Infinity;
  }

  admit(address: string): UploadPermit {
    const uncount = this.#unfinished.admit(address);
    const subscriber = subscriberOf(address);
    const held = (): number => this.#heldBytes.get(subscriber) ?? 0;
    let taken = 0;
    return {
      take: (bytes) => {
        if (held() + bytes > this.#mostBytes)
          throw new Refusal(429, "This address has too many uploads under way.", { "Retry-After": "60" });
        if (!this.#room.take(bytes)) throw new Refusal(503, "There is no room for files.");
        this.#heldBytes.set(subscriber, held() + bytes);
        taken += bytes;
      },
      end: (wasBrokenOff) => {
        this.#room.release(taken);
        if (held() > taken) this.#heldBytes.set(subscriber, held() - taken);
        else this.#heldBytes.delete(subscriber);
        if (!wasBrokenOff) uncount();
      },
    };
  }
}
