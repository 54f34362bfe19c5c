import { changesBetween, type Files } from "../../../core/edit/files.ts";
import { inParallel } from "../../../core/helpers/in-parallel.ts";
import { blobId } from "../../../core/read/blob-id.ts";
import { batchBytes, type Listing, type NewProposal, staffPaths } from "../../../model/api/staff.ts";
import { showDelayNote } from "../../state/transfer.ts";
import type { CommitContent } from "../host.ts";
import { findKeptBlob, keepBlob } from "../kept-blobs.ts";
import { jsonBody, showSending } from "../transport.ts";
import type { StaffApi } from "./api.ts";

const mostInBatch = 2000;

function inBatches(files: Listing): Listing[] {
  const batches: Listing[] = [];
  let room = -1;
  for (const file of files) {
    if (file[2] > room || batches.at(-1)?.length === mostInBatch) {
      batches.push([]);
      room = batchBytes;
    }
    batches.at(-1)?.push(file);
    room -= file[2];
  }
  return batches;
}

/** The files of the server's commits. Each version of a file travels once. */
export class Trees {
  onProgress: ((done: number, total: number) => void) | undefined;
  readonly #api: StaffApi;
  readonly #blobs = new Map<string, Uint8Array>();
  readonly #snapshots = new Map<string, CommitContent>();
  /** What the server is known to have. */
  readonly #uploaded = new Set<string>();

  constructor(api: StaffApi) {
    this.#api = api;
  }

  async read(id: string): Promise<CommitContent> {
    const known = this.#snapshots.get(id);
    if (known) return known;
    const listing = await this.#api.get<Listing>(staffPaths.listing, [["of", id]]);
    const missing = (): Listing => listing.filter(([, blob]) => !this.#blobs.has(blob));
    await inParallel(missing(), async ([, blob]) => {
      const kept = await findKeptBlob(blob);
      if (kept) this.#blobs.set(blob, kept);
    });
    for (const batch of inBatches(missing())) {
      this.onProgress?.(listing.length - missing().length, listing.length);
      await this.#download(batch);
    }
    for (const [, blob] of listing) this.#uploaded.add(blob);
    const snapshot = {
      id,
      files: new Map(listing.map(([path, blob]) => [path, this.#blobs.get(blob) ?? new Uint8Array()])),
    };
    this.#snapshots.set(id, snapshot);
    return snapshot;
  }

  /** Sends each changed file, and gives the changes by the files' ids. */
  async upload(before: Files, after: Files): Promise<NewProposal["changes"]> {
    const changes: NewProposal["changes"] = [];
    await inParallel(changesBetween(before, after), async ([path, bytes]) => {
      const id = bytes ? await blobId(bytes) : null;
      if (bytes && id && !this.#uploaded.has(id)) {
        await this.#api.exchange(staffPaths.upload, new Blob([new Uint8Array(bytes)]), showSending(path));
        this.#uploaded.add(id);
        this.#blobs.set(id, bytes);
      }
      changes.push([path, id]);
    }).finally(() => showDelayNote(""));
    return changes;
  }

  async #download(batch: Listing): Promise<void> {
    const { bytes } = await this.#api.exchange(
      staffPaths.contents,
      jsonBody({ ids: batch.map(([, blob]) => blob) }),
    );
    let at = 0;
    for (const [path, blob, size] of batch) {
      const file = bytes.slice(at, (at += size));
      if ((await blobId(file)) !== blob) throw new Error(`${path} did not arrive whole. Try again.`);
      this.#blobs.set(blob, file);
      keepBlob(blob, file);
    }
  }
}
