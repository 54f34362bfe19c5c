// An inquiry of any format, as the inbox shows it. Its mail has every answer, so that is what is shown.
import { inquiryName } from "../../model/inquiry/form.ts";
import type { Item } from "../../model/inquiry/items.ts";
import type { InquiryRecord } from "../../model/inquiry/record.ts";
import type { SiteManifest } from "../../model/site/manifest.ts";
import type { OpenedInquiry } from "../../server/inquiries/listing.ts";
import { joinRuns, paragraphsOf } from "../../server/inquiries/paragraphs.ts";

/** An answer, a list, or with neither label nor list a plain remark. */
export interface Passage {
  label?: string;
  text: string;
  list: string[];
}

export function passagesOf({ html, inquiry }: OpenedInquiry): Passage[] {
  const passages: Passage[] = [];
  for (const paragraph of paragraphsOf(html)) {
    const [first, ...rest] = paragraph.runs.filter(({ text }, index) => index > 0 || text.trim());
    const label = first?.isBold && /^(.+?)\s*:\s*$/s.exec(first.text)?.[1];
    const earlier = passages.at(-1);
    if (paragraph.isListItem && earlier) earlier.list.push(joinRuns(paragraph));
    else if (label) passages.push({ label, text: joinRuns({ ...paragraph, runs: rest }), list: [] });
    else passages.push({ text: joinRuns(paragraph), list: [] });
  }
  // Of a damaged file, the plain text may be all that is left.
  return passages.length > 0 ? passages : [{ text: inquiry.text, list: [] }];
}

export const languageName = (code: string): string =>
  (/^[a-z]{2,3}(-[A-Z]{2})?$/.test(code) && new Intl.DisplayNames("en", { type: "language" }).of(code)) ||
  code;

/** An inquiry of the first two formats has no record, so one is made from the words of its mail. */
export function recordIn(opened: OpenedInquiry, manifest: SiteManifest): InquiryRecord {
  if (opened.record) return opened.record;
  const [{ inquiry, subject }, { inquiry: wording, translations = [] }] = [opened, manifest];
  const passages = passagesOf(opened);
  const answerTo = (label: string): string | undefined =>
    passages.findLast((each) => each.label === label)?.text;
  const closing = [
    wording.mailUrgent,
    wording.mailLanguage,
    wording.mailPage,
    wording.mailCameFrom,
    wording.mailFor,
  ];
  const items = passages
    .flatMap(({ list }) => list)
    .map((line): Item => {
      const [name = line, count] = line.split(` – ${wording.samples}: `);
      return { name, count };
    });
  const writtenIn = answerTo(wording.mailLanguage);
  const unnamed = passages.some(({ text }) => text === inquiry.name) ? [] : (["name", "company"] as const);
  return {
    form: inquiry.form,
    language:
      translations.find((each) => each.inquiry.writtenIn === writtenIn)?.language ??
      writtenIn ??
      manifest.language,
    isUrgent: subject.replace(`[${wording.mailSuspect}] `, "").startsWith(`[${wording.mailUrgent}]`),
    hasSheet: inquiry.form === inquiryName || items.length > 0,
    items,
    answers: [
      ...unnamed.map((name) => ({ label: wording.fields[name].mailLabel, text: inquiry[name] })),
      ...passages,
    ].flatMap(({ label, text }) => {
      const isLong = label === wording.fields.description.mailLabel || text.length > 120;
      return label && text && !closing.includes(label)
        ? { name: label, kind: isLong ? "long-text" : "text", label, text }
        : [];
    }),
  };
}

export const askedNames = ({ items }: InquiryRecord): string[] =>
  items.map(({ name, mailName = name }) => mailName);

/** What it is about where it names no test: the first longer answer. */
export function gistOf({ answers }: InquiryRecord, { inquiry }: OpenedInquiry): string {
  const text =
    answers.find(({ kind }) => kind === "long-text")?.text ?? (answers.length > 2 ? "" : inquiry.text);
  return [...text.slice(0, 400).replace(/\s+/g, " ")].slice(0, 140).join("");
}
