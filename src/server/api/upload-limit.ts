import { mostFileBytes } from "../../model/inquiry/form-errors.ts";
import { HttpError } from "../http/http-error.ts";
import type { UploadSpace } from "../inquiries/upload-space.ts";
import { RateLimit, subscriberOf } from "./rate-limit.ts";

/** So that one address cannot take the room of all. */
const maxBytesPerAddress = 5 * mostFileBytes;

/** Permission for one post to write files to the disk. */
export interface UploadPermit {
  /** Throws an HttpError unless so many more bytes may be written. */
  take(bytes: number): void;
  /** Call it once the files are deleted. */
  end(wasBrokenOff: boolean): void;
}

/** Limits unfinished uploads. They are counted apart from inquiries, so they never block a post without files. */
export class UploadLimit {
  readonly #room: UploadSpace;
  readonly #unfinished: RateLimit;
  readonly #mostBytes: number;
  readonly #heldBytes = new Map<string, number>();

  constructor(room: UploadSpace, rateLimit: number) {
    this.#room = room;
    this.#unfinished = new RateLimit(rateLimit, "unfinished uploads");
    this.#mostBytes = rateLimit ? maxBytesPerAddress : Infinity;
  }

  admit(address: string): UploadPermit {
    const uncount = this.#unfinished.admit(address);
    const subscriber = subscriberOf(address);
    const held = (): number => this.#heldBytes.get(subscriber) ?? 0;
    let taken = 0;
    return {
      take: (bytes) => {
        if (held() + bytes > this.#mostBytes)
          throw new HttpError(429, "This address has too many uploads under way.", { "Retry-After": "60" });
        if (!this.#room.take(bytes)) throw new HttpError(503, "There is no room for files.");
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
