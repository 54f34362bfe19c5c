import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { LRUCache } from "lru-cache";
import { mostFileBytes } from "../../model/inquiry/form-errors.ts";
import { HttpError } from "../http/http-error.ts";
import { errorCode, failureCodes, log } from "../log.ts";
import {
  allStoredIds,
  digestIn,
  inquiryFile,
  inquiryFolder,
  isStored,
  newTempFile,
  makeInquiryId,
  receivedAt,
  inquiryStates,
  storedIds,
} from "./archive.ts";
import { makePrivateFolder, syncFolder, writePrivateFile } from "./durable-files.ts";
import type { Letter } from "./message.ts";
import { repeatDigest, repeatWindowOf, repeatWindowsMs } from "./repeats.ts";
import { UploadSpace } from "./upload-space.ts";

/** After a successful write, the health check skips its trial write for this long. */
const writeCheckIntervalMs = 60_000;

/** After a file could not be written, health says "low" for this long: a quota does not show in the free space. */
const lowAfterFailureMs = 10 * 60_000;

function notStored(error: unknown): HttpError {
  log(`An inquiry could not be stored: ${failureCodes(error)}`);
  return new HttpError(503, "The inquiry could not be stored. Try again later.");
}

/** Puts inquiries safely on disk, each of them once. */
export class Inbox {
  readonly room: UploadSpace;
  readonly #data: string;
  /** Recent writes by digest. A repeat waits for the first write, and succeeds or fails with it. */
  readonly #recentWrites = new LRUCache<string, { at: number; write: Promise<string> }>({
    ttl: repeatWindowsMs.visitor,
    max: 100_000,
  });
  #provenUntil = 0;
  #filesInDoubtUntil = 0;

  private constructor(data: string) {
    this.#data = data;
    this.room = new UploadSpace(data);
  }

  static async open(data: string): Promise<Inbox> {
    const inbox = new Inbox(data);
    try {
      await inbox.#makeFolders();
      for (const id of await allStoredIds(data)) {
        const at = receivedAt(id).getTime();
        const latest = inbox.#recentWrites.get(digestIn(id))?.at ?? Date.now() - repeatWindowsMs.visitor;
        if (at > latest) inbox.#recentWrites.set(digestIn(id), { at, write: Promise.resolve(id) });
      }
    } catch (error) {
      throw new Error(`--data takes a folder that can be written, not '${data}' (${failureCodes(error)}).`);
    }
    // A disk that has filled up must not take the pages down too.
    if (await inbox.#takesTrialWrite()) await inbox.#tidyAfterCrash();
    else log("The --data folder cannot be written. Inquiries are refused until it can.");
    return inbox;
  }

  /** Resolves once the inquiry is on disk: to its id, or to that of a recent one that it repeats. */
  async store(letter: Letter, compose: (id: string) => Readable): Promise<{ id: string; isNew: boolean }> {
    const digest = repeatDigest(letter);
    const earlier = this.#recentWrites.get(digest);
    if (earlier && Date.now() - earlier.at < repeatWindowOf(letter)) {
      const id = await earlier.write;
      if (isStored(this.#data, id)) return { id, isNew: false };
      // It has been erased since, so this one is no repeat.
      if (this.#recentWrites.get(digest) === earlier) this.#recentWrites.delete(digest);
      return this.store(letter, compose);
    }

    const id = makeInquiryId(new Date(), digest);
    const write = this.#write(inquiryFile(this.#data, "pending", id), () => compose(id)).then(
      () => id,
      (error: unknown) => Promise.reject(notStored(error)),
    );
    this.#recentWrites.set(digest, { at: Date.now(), write });
    const hasFiles = letter.uploads.length > 0;
    write.catch(() => {
      this.#recentWrites.delete(digest);
      if (hasFiles) this.#filesInDoubtUntil = Date.now() + lowAfterFailureMs;
    });
    await write;
    if (hasFiles) this.#filesInDoubtUntil = 0;
    log(`Stored ${id}`);
    return { id, isNew: true };
  }

  /** Holds a file that is being uploaded, until its caller deletes it or the server starts anew. Resolves to its path. */
  async hold(content: AsyncIterable<Buffer>): Promise<string> {
    const path = newTempFile(this.#data);
    try {
      await this.#makeFolders();
      await writeFile(path, content, { mode: 0o600 });
      return path;
    } catch (error) {
      await rm(path, { force: true }).catch(() => undefined);
      if (error instanceof HttpError) throw error;
      this.#filesInDoubtUntil = Date.now() + lowAfterFailureMs;
      throw notStored(error);
    }
  }

  /** "low": an inquiry would be stored, but not with as many files as a form takes. */
  async state(): Promise<"ok" | "low" | "failing"> {
    const takesFiles = this.room.fits(mostFileBytes) && this.#filesInDoubtUntil <= Date.now();
    if (takesFiles && this.#provenUntil > Date.now()) return "ok";
    if (!(await this.#takesTrialWrite())) return "failing";
    return takesFiles ? "ok" : "low";
  }

  async countSetAside(): Promise<number> {
    return (await storedIds(this.#data, "set-aside").catch(() => [])).length;
  }

  #takesTrialWrite(): Promise<boolean> {
    const probe = newTempFile(this.#data);
    return this.#write(probe, () => Buffer.alloc(4096))
      .then(() => rm(probe))
      .then(
        () => true,
        () => false,
      );
  }

  async #write(path: string, content: () => Buffer | Readable): Promise<void> {
    const write = (): Promise<void> => writePrivateFile(path, newTempFile(this.#data), content);
    try {
      await write().catch((error: unknown) => {
        if (errorCode(error) !== "ENOENT") throw error;
        // Someone has moved the folders away, perhaps to archive them.
        return this.#makeFolders().then(write);
      });
      this.#provenUntil = Date.now() + writeCheckIntervalMs;
    } catch (error) {
      this.#provenUntil = 0;
      throw error;
    }
  }

  async #makeFolders(): Promise<void> {
    await makePrivateFolder(inquiryFolder(this.#data, "tmp"));
    for (const state of inquiryStates) await makePrivateFolder(inquiryFolder(this.#data, state));
  }

  /** Deletes temporary files, and syncs pending/, since a repeat of an inquiry in it is acknowledged with no write. */
  async #tidyAfterCrash(): Promise<void> {
    const drafts = inquiryFolder(this.#data, "tmp");
    for (const name of await readdir(drafts)) {
      if (name.endsWith(".part")) await rm(join(drafts, name), { force: true });
    }
    await syncFolder(inquiryFolder(this.#data, "pending"));
  }
}
