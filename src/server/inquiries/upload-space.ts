import { statfsSync } from "node:fs";

const megabyte = 2 ** 20;

/** What all uploads under way may hold together. */
const maxHeldBytes = 500 * megabyte;

/** Uploads and builds leave this much of the disk free, or a tenth of a small disk, for inquiries without files. */
const reserveBytes = 100 * megabyte;

/** A file is written once more, in base64, before its upload is deleted. */
const storedPerByte = 1.4;

/** Some file systems report no size. There is then no limit, and a full disk shows as a failed write. */
export function bytesBesideReserve(folder: string): number {
  try {
    const { bsize, blocks, bavail } = statfsSync(folder);
    return blocks > 0 ? bavail * bsize - Math.min(reserveBytes, (blocks * bsize) / 10) : Infinity;
  } catch {
    return Infinity;
  }
}

/** Tracks how much space the data folder's disk has for uploads. */
export class UploadSpace {
  readonly #data: string;
  #heldBytes = 0;

  constructor(data: string) {
    this.#data = data;
  }

  /** Whether so many more bytes can be uploaded, and then stored with all that are under way. */
  fits(bytes: number): boolean {
    const held = this.#heldBytes + bytes;
    return held <= maxHeldBytes && bytes + held * storedPerByte <= bytesBesideReserve(this.#data);
  }

  take(bytes: number): boolean {
    if (!this.fits(bytes)) return false;
    this.#heldBytes += bytes;
    return true;
  }

  release(bytes: number): void {
    this.#heldBytes -= bytes;
  }
}
