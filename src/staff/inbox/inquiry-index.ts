import { statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isRecord } from "../../model/content/json.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import {
  allStoredIds,
  inquiryFolder,
  inquiryStates,
  isStored,
  makeInquiryId,
} from "../../server/inquiries/archive.ts";
import { normalizeForSearch, openInquiry } from "../../server/inquiries/listing.ts";
import type { Database } from "../database.ts";
import { inTurn } from "../in-turn.ts";
import { type InquiryProgress, readHandling } from "./handling.ts";
import { deleteIndex, dropRows, indexedIds, indexStamp, isDamagedIndex, openIndex } from "./index-file.ts";
import { askedNames, gistOf, recordIn } from "./reading.ts";

/** What the list shows of one inquiry. */
export interface InquirySummary {
  id: string;
  reference: string;
  name: string;
  company: string;
  email: string;
  form: string;
  language: string;
  asked: string[];
  gist: string;
  isUrgent: boolean;
  fileCount: number;
  progress: InquiryProgress;
  takenBy?: string;
  isSpam: boolean;
}

/** Whatever is left out does not narrow it. */
export interface InquiryFilter {
  ids?: string[];
  search?: string;
  form?: string;
  hiddenForms?: string[];
  progress?: InquiryProgress[];
  isSpam?: boolean;
  /** From this moment on, and before that one. */
  from?: number;
  before?: number;
}

interface OpenIndex {
  database: Database;
  stamp: string;
  ids: Set<string>;
  /** When the inquiries' folders had last changed, as of the last complete reading. */
  folders?: string;
}

/** So many are read between two turns of the visitors' requests. */
const batchSize = 100;

/** A file system's clock is coarse, so a folder that has just changed may change again under the same time. */
const settledAfterMs = 2000;

const firstIdAt = (time: number): string => makeInquiryId(new Date(time), "");

function whereClause({
  ids,
  search = "",
  form,
  hiddenForms = [],
  progress,
  isSpam,
  from,
  before,
}: InquiryFilter): [string, (string | number)[]] {
  const terms = normalizeForSearch(search).split(/\s+/).filter(Boolean).slice(0, 20);
  const tests: [string, string | number | undefined][] = [
    ["id IN (SELECT value FROM json_each(?))", ids && JSON.stringify(ids)],
    ["form = ?", form],
    ...hiddenForms.map((name): [string, string] => ["form != ?", name]),
    ["instr(?, progress)", progress?.join()],
    ["isSpam = ?", isSpam === undefined ? undefined : Number(isSpam)],
    ["id >= ?", from === undefined ? undefined : firstIdAt(from)],
    ["id < ?", before === undefined ? undefined : firstIdAt(before)],
    ...terms.map((term): [string, string] => ["instr(words, ?)", term]),
  ];
  const given = tests.flatMap(([test, value]) => (value === undefined ? [] : { test, value }));
  return [["1", ...given.map(({ test }) => test)].join(" AND "), given.map(({ value }) => value)];
}

/** Keeps the index in step with the files, and asks it. */
export class InquiryIndex {
  /** How many are still to be read. */
  unread = 0;
  readonly #data: string;
  readonly #manifest: () => SiteManifest;
  readonly #inTurn = inTurn();
  #open: OpenIndex | undefined;
  #nextSync: Promise<void> | undefined;

  constructor(data: string, manifest: () => SiteManifest) {
    this.#data = data;
    this.#manifest = manifest;
  }

  /** Takes in what has come, the newest first, and drops what has gone. */
  sync(): Promise<void> {
    return (this.#nextSync ??= this.#inTurn(async () => {
      this.#nextSync = undefined;
      await this.#sync().catch((error: unknown) =>
        isDamagedIndex(error) ? (this.#discard() ?? this.#sync()) : Promise.reject(error),
      );
    }));
  }

  /** Reads one again, after someone has acted on it. */
  refresh(id: string): Promise<void> {
    return this.#add([id]);
  }

  /** Leaves no byte of inquiries that have been deleted. */
  drop(ids: string[]): void {
    try {
      const { database, ids: known } = this.#connect();
      dropRows(database, ids);
      for (const id of ids) known.delete(id);
    } catch {
      // It is damaged, or the disk has no room to write it afresh.
      this.#discard();
    }
  }

  /** Newest first. */
  list(filter: InquiryFilter, limit: number, offset = 0): InquirySummary[] {
    return this.#select("summary", filter, `ORDER BY id DESC LIMIT ${limit} OFFSET ${offset}`).map(
      ({ summary }) => JSON.parse(String(summary)),
    );
  }

  ids(filter: InquiryFilter): string[] {
    return this.#select("id", filter, "ORDER BY id DESC").map(({ id }) => String(id));
  }

  count(filter: InquiryFilter): Record<"genuine" | "spam", number> {
    const [{ total, spam } = {}] = this.#select("count(*) AS total, total(isSpam) AS spam", filter);
    return { genuine: Number(total) - Number(spam), spam: Number(spam) };
  }

  oldestId(filter: InquiryFilter): string | undefined {
    return this.#select("id", filter, "ORDER BY id LIMIT 1").map(({ id }) => String(id))[0];
  }

  forms(): string[] {
    return this.#select("DISTINCT form", {}).map(({ form }) => String(form));
  }

  mostAsked(filter: InquiryFilter, limit: number): [name: string, count: number][] {
    const [where, values] = whereClause(filter);
    const sql = `SELECT value, count(*) AS times FROM (SELECT asked FROM inquiry WHERE ${where}), json_each(asked) GROUP BY value ORDER BY times DESC, value LIMIT ${limit}`;
    return this.#ask(sql, values).map(({ value, times }) => [String(value), Number(times)]);
  }

  #select(columns: string, filter: InquiryFilter, rest = ""): Record<string, unknown>[] {
    const [where, values] = whereClause(filter);
    return this.#ask(`SELECT ${columns} FROM inquiry WHERE ${where} ${rest}`, values);
  }

  #ask(sql: string, values: (string | number)[]): Record<string, unknown>[] {
    try {
      return this.#connect().database.prepare(sql).all(values).filter(isRecord);
    } catch (error) {
      if (isDamagedIndex(error)) this.#discard();
      throw error;
    }
  }

  /** Someone may have deleted the file, to have it rebuilt. */
  #connect(): OpenIndex {
    if (this.#open && this.#open.stamp === indexStamp(this.#data)) return this.#open;
    this.#open?.database.close();
    this.#open = undefined;
    const database = openIndex(this.#data);
    return (this.#open = { database, stamp: indexStamp(this.#data), ids: new Set(indexedIds(database)) });
  }

  #discard(): undefined {
    deleteIndex(this.#data);
  }

  async #sync(): Promise<void> {
    const open = this.#connect();
    const times = inquiryStates.map(
      (state) => statSync(inquiryFolder(this.#data, state), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    );
    const folders = Date.now() - Math.max(...times) > settledAfterMs ? times.join() : undefined;
    if (folders && folders === open.folders) return;
    const stored = await allStoredIds(this.#data);
    const unread = stored.filter((id) => !open.ids.has(id));
    if (stored.length - unread.length < open.ids.size) {
      const present = new Set(stored);
      this.drop([...open.ids].filter((id) => !present.has(id) && !isStored(this.#data, id)));
    }
    for (this.unread = unread.length; unread.length > 0; this.unread = unread.length)
      await this.#add(unread.splice(-batchSize));
    open.folders = folders;
  }

  async #add(ids: string[]): Promise<void> {
    const rows: (string | number)[][] = [];
    for (const id of ids) {
      await nextTurn();
      const opened = await openInquiry(this.#data, id);
      if (!opened) continue;
      const { reference, name, company, email, form, text, suspect, attachments } = opened.inquiry;
      const [record, handling] = [recordIn(opened, this.#manifest()), await readHandling(this.#data, id)];
      const { progress, taken, isSpam = Boolean(suspect) } = handling;
      const [asked, { language, isUrgent }] = [[...new Set(askedNames(record))], record];
      const who = { id, reference, name, company, email };
      const summary: InquirySummary = {
        ...who,
        form,
        language,
        asked,
        gist: gistOf(record, opened),
        isUrgent,
        fileCount: attachments.length,
        progress,
        takenBy: taken?.by,
        isSpam,
      };
      const words = normalizeForSearch(
        [reference, reference.replace("-", ""), name, company, email, ...attachments, text].join("\n"),
      );
      rows.push([id, form, progress, Number(isSpam), JSON.stringify(asked), JSON.stringify(summary), words]);
    }
    const { database, ids: known } = this.#connect();
    const insert = database.prepare("REPLACE INTO inquiry VALUES (?, ?, ?, ?, ?, ?, ?)");
    // With the file locked, none can be erased between the look and the writing without being dropped afterwards.
    const write = database.transaction(() =>
      rows.filter(([id]) => isStored(this.#data, String(id))).map((row) => insert.run(row) && String(row[0])),
    );
    for (const id of write.immediate()) known.add(id);
  }
}
