import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Transporter } from "nodemailer";
import { failureCodes, log } from "../log.ts";
import type { ServerSettings } from "../settings.ts";
import type { BuiltSite } from "../site/built-site.ts";
import { inquiryFile, isStored, moveInquiry, storedIds } from "./archive.ts";
import { attemptDelivery, type Attempt, type Failure } from "./attempt.ts";
import { envelopeOf } from "./message.ts";
import { deleteNote, type DeliveryNote, readNote, writeNote } from "./notes.ts";
import { smtpTransport } from "./smtp.ts";
import { readdressMessage, damagedReason, isIntact, ownRecipientOf, readMessage } from "./stored-message.ts";
import { withoutAttachments } from "./without-files.ts";

/** A second after the first failure, doubling up to five minutes. */
export const backOffMs = (failures: number): number => Math.min(1000 * 2 ** (failures - 1), 5 * 60_000);

const maxHangUps = 4;
/** After this many messages in a row are set aside, the mail settings are probably wrong. */
const failingAfterSetAside = 3;
const pollIntervalMs = 2000;

/** Sends stored inquiries on in the background, one at a time, until each is delivered or set aside. */
export class Courier {
  readonly #data: string;
  readonly #settings: ServerSettings;
  readonly #site: BuiltSite;
  readonly #transport: Transporter;
  readonly #queue = new Set<string>();
  /** The ids that are queued or waiting for a retry, each with its failures other than outages. */
  readonly #inHand = new Map<string, Failure["kind"][]>();
  readonly #retryTimers = new Map<string, NodeJS.Timeout>();
  readonly #stopping = new AbortController();
  #hurrying = new AbortController();
  #outages = 0;
  #setAsideInARow = 0;
  #round: Promise<void> | undefined;

  constructor(data: string, smtpUrl: string, settings: ServerSettings, site: BuiltSite) {
    this.#data = data;
    this.#settings = settings;
    this.#site = site;
    this.#transport = smtpTransport(smtpUrl, settings, site.manifest);
  }

  get state(): "ok" | "failing" {
    const isRetrying = [...this.#inHand.values()].some((failures) => failures.length > 0);
    return this.#outages || isRetrying || this.#setAsideInARow >= failingAfterSetAside ? "failing" : "ok";
  }

  /** Sends what is waiting, what was refused under other settings, and from then on whatever is put back. */
  async run(): Promise<void> {
    const complain = (error: unknown): void =>
      log(`The stored inquiries could not be read: ${failureCodes(error)}`);
    await this.#retryRefused().catch(complain);
    while (!this.#stopping.signal.aborted) {
      await storedIds(this.#data, "pending").then((ids) => ids.forEach((id) => this.send(id)), complain);
      await this.#round;
      await this.#pause(pollIntervalMs);
    }
  }

  send(id: string): void {
    if (this.#inHand.has(id)) return;
    this.#inHand.set(id, []);
    this.#enqueue(id);
  }

  /** Tries all that waits at once, however long its pause was to be. */
  hurry(): void {
    for (const id of this.#retryTimers.keys()) this.#enqueue(id);
    this.#hurrying.abort();
    this.#hurrying = new AbortController();
  }

  /** Lets the message under way finish. The rest wait on disk for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#hurrying.abort();
    await this.#round;
    this.#transport.close();
  }

  get #settingsDigest(): string {
    const { from, to } = envelopeOf(this.#settings, this.#site.manifest);
    const { host, username } = new URL(this.#settings.smtpUrl ?? "");
    const ofForms = this.#site.manifest.forms.flatMap((form) => form.to ?? []);
    return createHash("sha256")
      .update([from, to, host, username, ...ofForms].join())
      .digest("hex");
  }

  async #retryRefused(): Promise<void> {
    for (const id of await storedIds(this.#data, "set-aside")) {
      const { refusedUnder } = await readNote(this.#data, id);
      if (refusedUnder && refusedUnder !== this.#settingsDigest)
        await moveInquiry(this.#data, id, "set-aside", "pending");
    }
  }

  #pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#hurrying.signal }).catch(() => undefined);
  }

  #enqueue(id: string): void {
    clearTimeout(this.#retryTimers.get(id));
    this.#retryTimers.delete(id);
    if (this.#stopping.signal.aborted) return;
    this.#queue.add(id);
    this.#round ??= this.#emptyQueue();
  }

  async #emptyQueue(): Promise<void> {
    // A set's iterator also visits what is added meanwhile.
    for (const id of this.#queue) {
      if (this.#stopping.signal.aborted) break;
      this.#queue.delete(id);
      await this.#deliver(id).catch((error: unknown) => this.#retry(id, { kind: "outage", error }));
    }
    this.#round = undefined;
  }

  async #deliver(id: string): Promise<void> {
    const message = readMessage(inquiryFile(this.#data, "pending", id));
    if (!message) {
      this.#inHand.delete(id);
      // With nothing left to send, no try could show that an outage has ended.
      if (this.#inHand.size === 0) this.#outages = 0;
      return;
    }
    if (!isIntact(message)) return this.#setAside(id, { reason: damagedReason });

    const { manifest } = this.#site;
    const envelope = envelopeOf(this.#settings, manifest, ownRecipientOf(message, manifest));
    const { accepted: earlier = [], filesNotMailed: wasShortened } = await readNote(this.#data, id);
    const offer = async (raw: Buffer, have: string[]): Promise<Attempt> => {
      const waiting = envelope.to.filter((recipient) => !have.includes(recipient));
      if (waiting.length === 0) return { accepted: have };
      const { accepted, failure } = await attemptDelivery(
        this.#transport,
        readdressMessage(raw, envelope),
        envelope.from,
        waiting,
      );
      return { accepted: [...have, ...accepted], failure };
    };
    const whole = await offer(message, earlier);
    // Mail servers word "too large" in many ways, so after any final failure it is tried without attachments.
    const shortened =
      whole.failure &&
      this.#isFinal(id, whole.failure) &&
      (await withoutAttachments(message, this.#data, id, manifest));
    const { accepted, failure } = shortened ? await offer(shortened, whole.accepted) : whole;
    const filesNotMailed = wasShortened || accepted.length > whole.accepted.length || undefined;
    if (failure?.kind !== "outage") this.#outages = 0;
    if (!failure || (failure.kind === "refused" && accepted.length > 0))
      return this.#markDelivered(id, filesNotMailed, failure);

    if (accepted.length > earlier.length) await writeNote(this.#data, id, { accepted, filesNotMailed });
    if (!this.#isFinal(id, failure)) return this.#retry(id, failure);
    this.#setAsideInARow++;
    const what = failure.kind === "refused" ? "refused it" : `hung up on it ${maxHangUps} times`;
    const reason = `The mail server ${what} (${failureCodes(failure.error)}).`;
    return this.#setAside(id, { accepted, filesNotMailed, reason, refusedUnder: this.#settingsDigest });
  }

  /** Whether the same message is not worth another try. */
  #isFinal(id: string, { kind }: Failure): boolean {
    const hangUps = [...(this.#inHand.get(id) ?? []), kind].filter((each) => each === "hung-up").length;
    return kind === "refused" || (kind === "hung-up" && hangUps >= maxHangUps);
  }

  async #markDelivered(id: string, filesNotMailed?: boolean, refusal?: Failure): Promise<void> {
    const but =
      refusal && `, but the mail server refused some of INQUIRY_TO (${failureCodes(refusal.error)})`;
    log(`Delivered ${id}${filesNotMailed ? " without its files" : ""}${but ?? ""}`);
    this.#setAsideInARow = 0;
    this.#inHand.set(id, []);
    try {
      // It may have been erased while it was being sent.
      if (!isStored(this.#data, id)) return void this.#inHand.delete(id);
      // The note is written first, since it keeps the only copy of the files from being deleted.
      if (filesNotMailed) await writeNote(this.#data, id, { filesNotMailed });
      await moveInquiry(this.#data, id, "pending", "delivered");
      this.#inHand.delete(id);
      if (!filesNotMailed) await deleteNote(this.#data, id);
    } catch (error) {
      log(`${id} could not be marked as delivered, and goes again after a restart: ${failureCodes(error)}`);
    }
  }

  async #setAside(id: string, note: DeliveryNote): Promise<void> {
    if (!isStored(this.#data, id)) return void this.#inHand.delete(id);
    await writeNote(this.#data, id, note);
    await moveInquiry(this.#data, id, "pending", "set-aside");
    this.#inHand.delete(id);
    log(`Set ${id} aside. ${note.reason}`);
  }

  /** An outage pauses the whole queue. Any other failure waits alone, and holds up no other message. */
  async #retry(id: string, { kind, error }: Failure): Promise<void> {
    const pauseMs = backOffMs(kind === "outage" ? ++this.#outages : (this.#inHand.get(id)?.push(kind) ?? 1));
    log(`Could not deliver ${id}: ${failureCodes(error)}. Trying again in ${pauseMs / 1000} s.`);
    if (kind !== "outage")
      return void this.#retryTimers.set(id, setTimeout(() => this.#enqueue(id), pauseMs).unref());
    this.#queue.add(id);
    await this.#pause(pauseMs);
  }
}
