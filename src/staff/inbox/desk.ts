import { inquiryName } from "../../model/inquiry/form.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import { type Calendar, minuteMs, onSiteClock } from "../../model/time/calendar.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { allStoredIds, isInquiryId, isStored, receivedAt } from "../../server/inquiries/archive.ts";
import { eraseInquiries } from "../../server/inquiries/erasure.ts";
import { type OpenedInquiry, openInquiry } from "../../server/inquiries/listing.ts";
import { failureCodes, log } from "../../server/log.ts";
import { Records } from "../database.ts";
import { inTurn } from "../in-turn.ts";
import { actsAs, type Person } from "../people/roles.ts";
import type { StaffServices } from "../services.ts";
import { type Act, addAct, type Handling, readHandling } from "./handling.ts";
import { InquiryIndex } from "./inquiry-index.ts";

/** The owner's decision. With no months, everything is kept. */
export interface Retention {
  months?: number;
  by: string;
  at: string;
}

const tidyingMs = 60 * minuteMs;

/** A site that an earlier release has built does not name its clock. */
const universalTime: Calendar = { offsets: [], weekdays: [], months: [], datePattern: "" };

/** The same day so many months ago, or that month's last. */
export function monthsBefore(time: Date, months: number): Date {
  const earlier = new Date(time);
  earlier.setUTCMonth(time.getUTCMonth() - months);
  if (earlier.getUTCDate() !== time.getUTCDate()) earlier.setUTCDate(0);
  return earlier;
}

/** The inquiries as staff work on them: who may read which, what has been done, and when they go. */
export class Desk {
  readonly services: StaffServices;
  readonly index: InquiryIndex;
  /** By a form's name, the addresses that it is kept to. A form with no entry is open to the whole desk. */
  readonly readers: Records<{ emails: string[] }>;
  readonly #retention: Records<Retention>;
  readonly #inTurn = inTurn();

  constructor(services: StaffServices) {
    this.services = services;
    this.index = new InquiryIndex(services.data, () => this.manifest);
    this.readers = new Records(services.database, "readers");
    this.#retention = new Records(services.database, "retention");
  }

  get manifest(): SiteManifest {
    const manifest = this.services.server.services()?.site.manifest;
    if (!manifest)
      throw new HttpError(503, "The inbox opens once the site has been published for the first time.");
    return manifest;
  }

  get calendar(): Calendar {
    return this.manifest.calendar ?? universalTime;
  }

  get retention(): Retention | undefined {
    return this.#retention.get("all");
  }

  /** Applies the retention period and brings the index up to date, now and each hour. */
  keepTidy(): void {
    const tidy = (): unknown =>
      this.#eraseOverdue()
        .then(() => this.index.sync())
        .catch((error: unknown) => log(`The inbox could not be brought up to date: ${failureCodes(error)}`));
    setInterval(tidy, tidyingMs).unref();
    tidy();
  }

  /** By the site's clock. */
  writeTime(time: Date | string): string {
    return onSiteClock(this.calendar, new Date(time)).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: "UTC",
    });
  }

  formTitle(name: string): string {
    return (
      this.manifest.forms.find((form) => form.name === name)?.title ??
      (name === inquiryName ? "Inquiry" : name)
    );
  }

  /** Those that the site has, and those that it has had. */
  allForms(): string[] {
    return [
      ...new Set([
        inquiryName,
        ...this.manifest.forms.map(({ name }) => name),
        ...this.index.forms(),
        ...this.readers.all().keys(),
      ]),
    ];
  }

  formsHiddenFrom(person: Person): string[] {
    if (actsAs(person, "owner")) return [];
    return [...this.readers.all()].flatMap(([form, { emails }]) =>
      emails.includes(person.email) ? [] : form,
    );
  }

  /** One that is kept to others is answered like one that is not there. */
  async open(id: string, person: Person): Promise<OpenedInquiry> {
    const opened = isInquiryId(id) ? await openInquiry(this.services.data, id) : undefined;
    if (opened && !this.formsHiddenFrom(person).includes(opened.inquiry.form)) return opened;
    throw new HttpError(404, "There is no such inquiry. It may have been erased.");
  }

  /** `decide` is given all that has been done so far, with nobody else acting meanwhile. */
  async act(id: string, decide: (handling: Handling) => Act[]): Promise<void> {
    const { data } = this.services;
    await this.#inTurn(async () => {
      if (!isStored(data, id)) return;
      for (const act of decide(await readHandling(data, id))) await addAct(data, id, act);
      await this.index.refresh(id);
    });
  }

  erase(ids: string[], by: string): Promise<string[]> {
    return this.#inTurn(() =>
      eraseInquiries(this.services.data, ids.filter(isInquiryId), by).finally(() => this.index.drop(ids)),
    );
  }

  async idsOlderThan(months: number): Promise<string[]> {
    const limit = monthsBefore(new Date(), months);
    return (await allStoredIds(this.services.data)).filter((id) => receivedAt(id) < limit);
  }

  async setRetention(months: number | undefined, person: Person): Promise<void> {
    this.#retention.set("all", { months, by: person.name, at: new Date().toISOString() });
    await this.#eraseOverdue();
  }

  async #eraseOverdue(): Promise<void> {
    const { months, by } = this.retention ?? {};
    if (months) await this.erase(await this.idsOlderThan(months), `the retention period that ${by} has set`);
  }
}
