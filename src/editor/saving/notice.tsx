// One short form for a notice on every page, with or without a closure.
import { useAtomValue } from "jotai";
import { type ReactNode, useState } from "react";
import { type Files, jsonIn } from "../../core/edit/files.ts";
import { mainLanguageIn, otherLanguagesIn } from "../../core/edit/languages.ts";
import {
  closureOf,
  noticesIn,
  type StandingNotice,
  withNotice,
  withoutNotice,
} from "../../core/edit/notices.ts";
import { longestSentence } from "../../model/api/proposals.ts";
import type { Proposed } from "../../model/api/staff.ts";
import { wordsAt } from "../../model/content/json.ts";
import { dayOf } from "../../model/time/calendar.ts";
import type { Folder } from "../backends/folder.ts";
import { newBranch, Repository } from "../backends/repository.ts";
import { mayPublishOwnAtom } from "../backends/staff/host.ts";
import { definitions } from "../setup.ts";
import { showStatus } from "../state/view.ts";
import { change, useFiles } from "../state/work.ts";
import { DialogForm, Input, TextArea } from "../ui/dialog-form.tsx";
import { ask } from "../ui/dialogs.tsx";
import { readable } from "../wording/labels.ts";
import { proposeApart } from "./apart.ts";
import { Sent } from "./sent.tsx";

export const noticeFormName = "Notice or closure";

const longestNotice = 400;

function todayAt(files: Files): string {
  try {
    // Swedish writes a day as the content does.
    return new Date().toLocaleDateString("sv", { timeZone: wordsAt(jsonIn(files, "site.json"), "timeZone") });
  } catch {
    // The check reports a faulty time zone.
    return dayOf(new Date());
  }
}

const writtenDay = (day: string): string =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

const daysOf = ({ from, until }: StandingNotice): string =>
  from && from === until
    ? `On ${writtenDay(from)}.`
    : `${from ? `From ${writtenDay(from)}` : "Shown"}${until ? ` until ${writtenDay(until)}` : ", with no end"}.`;

function NewNoticeFields({ files }: { files: Files }): ReactNode {
  const [today, main] = [todayAt(files), mainLanguageIn(files)];
  const [{ from, until }, setDays] = useState({ from: today, until: today });
  const others = otherLanguagesIn(files);
  const mainName = new Intl.DisplayNames("en", { type: "language" }).of(main);
  return (
    <>
      <TextArea
        name="words"
        label={others.length > 0 ? `Words (${mainName})` : "Words"}
        lang={main}
        rows={2}
        maxLength={longestNotice}
      />
      {others.map(({ code, name }) => (
        <TextArea
          key={code}
          name={`words-${code}`}
          label={`Words (${name})`}
          lang={code}
          rows={2}
          maxLength={longestNotice}
          required={false}
          placeholder={`Without these, it is shown in ${mainName}.`}
        />
      ))}
      <div className="side-by-side">
        <Input
          name="from"
          label="First day"
          type="date"
          max="9999-12-31"
          value={from}
          onChange={({ target: { value } }) => setDays({ from: value, until: value > until ? value : until })}
        />
        <Input
          name="until"
          label="Last day"
          type="date"
          min={from > today ? from : today}
          max="9999-12-31"
          value={until}
          onChange={({ target }) => setDays({ from, until: target.value })}
        />
      </div>
      <label className="switch">
        <input type="checkbox" role="switch" name="closed" />
        We are closed on these days
      </label>
    </>
  );
}

function NoticeForm({ backend, close }: { backend: Folder | Repository; close(): void }): ReactNode {
  const [work, isOwnToPublish] = [useFiles(), useAtomValue(mayPublishOwnAtom)];
  const isProposed = backend instanceof Repository;
  const files = isProposed ? backend.mainFiles : work;
  const [branch] = useState(newBranch);
  const [sent, setSent] = useState<Proposed>();

  async function apply(edit: (files: Files) => Files, about: string): Promise<void> {
    const sentence = about.replace(/\s+/g, " ").slice(0, longestSentence);
    if (backend instanceof Repository)
      return setSent(await proposeApart(backend, { branch, edit, sentence, isOwnToPublish }));
    change(edit);
    showStatus("Done. Save to keep it.");
    close();
  }

  function add(valueOf: (name: string) => string): Promise<void> {
    const [words, isClosed] = [valueOf("words"), valueOf("closed") !== ""];
    if (!words) throw new Error("Write the notice's words.");
    const translations = Object.fromEntries(
      otherLanguagesIn(files).map(({ code }) => [code, valueOf(`words-${code}`)]),
    );
    const notice = { words, translations, from: valueOf("from"), until: valueOf("until"), isClosed };
    return apply(
      (all) => withNotice(all, notice, definitions),
      `${isClosed ? "Closure" : "Notice"}: ${words}`,
    );
  }

  if (sent && isProposed) return <Sent host={backend.host} sent={sent} />;
  const standing = noticesIn(files).filter(({ until }) => !until || until >= todayAt(files));
  return (
    <div className="stack">
      <DialogForm action={isOwnToPublish ? "Publish" : isProposed ? "Propose" : "Add"} onSubmit={add}>
        <NewNoticeFields files={files} />
      </DialogForm>
      {standing.length > 0 && <h3>Showing, or still to come</h3>}
      {standing.map((notice) => {
        const words = readable(notice.text, files);
        const remove = (): Promise<void> =>
          apply((all) => withoutNotice(all, notice, definitions), `Take down the notice: ${words}`);
        return (
          <div key={JSON.stringify(notice)} className="group">
            <DialogForm
              action={isProposed && !isOwnToPublish ? "Propose to take it down" : "Take it down"}
              isDangerous
              onSubmit={remove}
            >
              <p>{words}</p>
              <p className="help">
                {daysOf(notice) + (closureOf(files, notice, definitions) ? " Its closure ends with it." : "")}
              </p>
            </DialogForm>
          </div>
        );
      })}
    </div>
  );
}

export const openNoticeForm = (backend: Folder | Repository): Promise<unknown> =>
  ask(noticeFormName, (close) => <NoticeForm {...{ backend, close }} />);
