import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import { Busboy } from "@fastify/busboy";
import { fileError, fileLimits, type FormErrors, mostFileBytes } from "../../model/inquiry/form-errors.ts";
import type { Form, Wording } from "../../model/inquiry/form.ts";
import { trimInvisible } from "../../model/inquiry/submission.ts";
import { fillGaps } from "../../model/content/wording.ts";
import { HttpError } from "../http/http-error.ts";
import type { RequestContext } from "../http/visitor.ts";
import type { Inbox } from "../inquiries/inbox.ts";
import type { UploadedFile } from "../inquiries/message.ts";
import type { UploadPermit } from "./upload-limit.ts";

const maxTextBytes = 2 ** 20;
export const maxParts = 2000;

export const tooMuchText = (): HttpError => new HttpError(413, "The form holds too much text.");

/** A browser without scripts is read well past the limit, so that the text behind its files can be handed back. */
const maxBytesToRead = (wantsTextBack: boolean): number =>
  (wantsTextBack ? 5 : 1) * mostFileBytes + maxTextBytes;

const maxFileNameLength = 150;

/**
 * Undoes a browser's escapes of quotes and line breaks.
 * Drops invisible characters, such as a right-to-left override that would disguise the file's extension.
 */
const cleanFileName = (name: string): string => {
  const plain = trimInvisible(name.replace(/%(22|0D|0A)/g, decodeURIComponent))
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .normalize("NFC");
  return [...plain].length > maxFileNameLength ? `…${[...plain].slice(-maxFileNameLength).join("")}` : plain;
};

/** Recognises ELF and Windows executables. A text can start with "MZ" too, but has no zero bytes. */
const isExecutable = (start: Buffer): boolean => {
  const signature = start.toString("latin1", 0, 4);
  return signature === "\x7fELF" || (signature.startsWith("MZ") && start.subarray(0, 64).includes(0));
};

/** An upload that breaks off is the sender's fault, and no failure of the disk. */
async function* chunksOf(stream: Readable): AsyncGenerator<Buffer> {
  try {
    // If the disk fails, the stream is still needed to reach the text behind it.
    yield* stream.iterator({ destroyOnReturn: false });
  } catch {
    throw new HttpError(400, "The body is incomplete.");
  }
}

interface PostedFormOptions {
  /** Missing if the site has no such form now. */
  form: Form | undefined;
  wording: Wording;
  /** The e-mail address that a visitor is given when files cannot be accepted. */
  email: string;
  inbox: Inbox;
  admitUpload(): UploadPermit;
}

/** A form as it is posted. Its files go to disk as they come, so that memory does not grow with them. */
export class PostedForm {
  /** The answers read so far. They are kept after an error, so that the form can be shown again. */
  readonly answers = new URLSearchParams();
  readonly uploads: UploadedFile[] = [];
  readonly fileErrors: FormErrors = new Map();
  /** Why the files cannot be taken just now, whatever they hold. */
  uploadError: HttpError | undefined;
  #isCutShort = false;
  #wasBrokenOff = false;
  #permit: UploadPermit | undefined;
  readonly #reception: PostedFormOptions;
  #writing = Promise.resolve();

  constructor(reception: PostedFormOptions) {
    this.#reception = reception;
  }

  get isTooLarge(): boolean {
    return this.#isCutShort || this.uploads.reduce((sum, { size }) => sum + size, 0) > mostFileBytes;
  }

  /** Unless it `wantsTextBack`, it stops at the first file that is refused. */
  async read({ req, env: { incoming } }: RequestContext, wantsTextBack: boolean): Promise<void> {
    const type = req.header("content-type") ?? "";
    if (!/^(multipart\/form-data|application\/x-www-form-urlencoded)\b/i.test(type))
      throw new HttpError(415, "A form is sent as multipart/form-data.");
    const mostBytes = maxBytesToRead(wantsTextBack);
    if (!wantsTextBack && Number(req.header("content-length")) > mostBytes) return this.#refuseSize();
    const malformed = new HttpError(400, "The body is incomplete, or is not a form.");
    const streams: Readable[] = [];
    let [bytes, textBytes] = [0, 0];
    try {
      await new Promise<void>((resolve, reject) => {
        const parser = new Busboy({
          headers: { "content-type": type },
          limits: { fieldSize: maxTextBytes + 1, parts: maxParts, fields: maxParts },
        });
        const tooMuch = (): void => reject(tooMuchText());
        parser.on("field", (name, value) =>
          (textBytes += Buffer.byteLength(name + value)) > maxTextBytes
            ? tooMuch()
            : this.answers.append(name, value),
        );
        parser.on("file", (field, stream, name = "") => {
          // Whoever reads the stream meets its error, and can tell a broken upload from a full disk.
          streams.push(stream.on("error", () => undefined));
          this.#writing = this.#writing
            .then(() => this.#keep(field, cleanFileName(name), stream, () => wantsTextBack || resolve()))
            .catch(reject);
        });
        parser
          .on("partsLimit", tooMuch)
          .on("fieldsLimit", tooMuch)
          .on("error", () => reject(malformed));
        parser.on("finish", () => void this.#writing.then(resolve));
        incoming.on(
          "data",
          (chunk: Buffer) => (bytes += chunk.length) > mostBytes && resolve(this.#refuseSize()),
        );
        incoming.on("close", () => incoming.complete || reject(malformed)).pipe(parser);
      });
    } catch (error) {
      throw error instanceof HttpError ? error : malformed;
    } finally {
      this.#wasBrokenOff = incoming.destroyed && !incoming.complete;
      incoming.unpipe().removeAllListeners("data");
      for (const stream of streams) stream.destroy();
    }
  }

  async discard(): Promise<void> {
    await this.#writing;
    await Promise.all(
      this.uploads.map(({ path }) => path && rm(path, { force: true }).catch(() => undefined)),
    );
    this.#permit?.end(this.#wasBrokenOff);
  }

  #refuseSize(): void {
    const { form, wording } = this.#reception;
    const field = form?.fields.find(({ kind }) => kind === "file") ?? { name: "" };
    this.#isCutShort = true;
    if (this.fileErrors.size === 0)
      this.fileErrors.set(field.name, fillGaps(wording.filesTooLarge, fileLimits));
  }

  async #keep(field: string, name: string, stream: Readable, onRefused: () => void): Promise<void> {
    // A file field that was left empty comes with no name.
    if (!name) return void stream.resume();
    this.answers.append(field, name);
    const upload: UploadedFile = { field, name, size: 0, path: "", digest: "" };
    const { uploads } = this;
    const { wording, email, inbox, admitUpload } = this.#reception;
    uploads.push(upload);
    if (this.fileErrors.size > 0) return void stream.resume();
    const hash = createHash("sha256");
    const recordError = (error: string | undefined): boolean => {
      if (error && this.fileErrors.size === 0) this.fileErrors.set(field, error);
      if (this.fileErrors.size > 0) onRefused();
      return this.fileErrors.size === 0;
    };
    async function* acceptedChunks(permit: UploadPermit): AsyncGenerator<Buffer> {
      for await (const chunk of chunksOf(stream)) {
        const isDisguised = upload.size === 0 && isExecutable(chunk);
        upload.size += chunk.length;
        if (!recordError(isDisguised ? fillGaps(wording.programFile, { name }) : fileError(uploads, wording)))
          continue;
        permit.take(chunk.length);
        hash.update(chunk);
        yield chunk;
      }
    }
    try {
      upload.path = await inbox.hold(acceptedChunks((this.#permit ??= admitUpload())));
      upload.digest = hash.digest("hex");
      recordError(fileError(uploads, wording));
    } catch (error) {
      if (!(error instanceof HttpError) || error.status === 400) throw error;
      this.uploadError = error;
      recordError(fillGaps(wording.filesNotNow, { email }));
      stream.resume();
    }
  }
}
