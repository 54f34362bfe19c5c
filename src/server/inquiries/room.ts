import { statfsSync } from "node:fs";

const megabyte = 2 ** 20;

/** What all uploads under way may hold together. */
const mostHeldBytes = 500 * megabyte;

/** Files never take this much of the disk, or a tenth of a small one. It is for inquiries without any. */
const reserveBytes = 100 * megabyte;

/** A file is written once more, in base64, before its upload is deleted. */
const storedPerByte = 1.4;

/** The room that the data folder's disk has for files. */
export class Room {
  readonly #data: string;
  #heldBytes = 0;

  constructor(data: string) {
    this.#data = data;
  }

  /** Whether so many more bytes can be uploaded, and then stored with all that are under way. */
  fits(bytes: number): boolean {
    const held = this.#heldBytes + bytes;
    return held <= mostHeldBytes && bytes + held * storedPerByte <= this.#bytesBesideReserve();
  }

  take(bytes: number): boolean {
    if (!this.fits(bytes)) return false;
    this.#heldBytes += bytes;
    return true;
  }

  release(bytes: number): void {
    this.#heldBytes -= bytes;
  }

  /** Some disks tell no size. The write itself then has to show whether there is room. */
  #bytesBesideReserve(): number {
    try {
      const { bsize, blocks, bavail } = statfsSync(this.#data);
      return blocks > 0 ? bavail * bsize - Math.min(reserveBytes, (blocks * bsize) / 10) : Infinity;
    } catch {
      return Infinity;
    }
  }
}
