import type { ReactNode } from "react";
import { megabytes } from "../../core/problems/phrasing.ts";
import { mailtoAddress } from "../../model/content/wording.ts";
import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { manifestIn } from "../../model/site/manifest.ts";
import { HttpError } from "../../server/http/http-error.ts";
import type { OpenedInquiry } from "../../server/inquiries/listing.ts";
import { replaceControls } from "../../server/inquiries/safe-text.ts";
import { readStaffForm } from "../http/form.ts";
import { Message } from "../pages/screen.tsx";
import { actsAs, type Person } from "../people/roles.ts";
import type { StaffContext } from "../services.ts";
import type { Desk } from "./desk.ts";
import { Foreign, inboxPaths, inboxResponse, senderName } from "./frame.tsx";
import {
  type Act,
  type ActKind,
  actWords,
  type Handling,
  isActKind,
  progressNames,
  readHandling,
} from "./handling.ts";
import { addressWith } from "./query.ts";
import { languageName, type Passage, passagesOf, recordIn } from "./reading.ts";

const longestNote = 5000;

const Answer = ({ label, text, list }: Passage): ReactNode => (
  <div className="answer">
    {label && (
      <h3>
        <Foreign>{label}</Foreign>
      </h3>
    )}
    {text && (
      <p className={label ? undefined : "help"}>
        <Foreign>{text}</Foreign>
      </p>
    )}
    {list.length > 0 && (
      <ul>
        {list.map((line, index) => (
          <li key={index}>
            <Foreign>{line}</Foreign>
          </li>
        ))}
      </ul>
    )}
  </div>
);

function mailingOf({ state, inquiry: { problem, filesNotMailed } }: OpenedInquiry): string | undefined {
  if (problem) return `This has not been mailed. ${problem}`;
  if (state === "pending") return "This has not been mailed yet.";
  return filesNotMailed ? "This was mailed without its files, which are only here." : undefined;
}

type HandlingProps = { desk: Desk; id: string; handling: Handling; isSpam: boolean; person: Person };

/** One form, so that a note that is being typed goes along with any button. */
function HandlingCard({
  desk,
  id,
  handling: { acts, progress, taken },
  isSpam,
  person,
}: HandlingProps): ReactNode {
  const isOpen = progress === "new" || progress === "taken";
  const buttons: [ActKind, string | false][] = [
    ["note", "Add the note"],
    ["take", isOpen && taken?.email !== person.email && (taken ? "Take it over" : "Take it")],
    ["release", isOpen && taken?.email === person.email && "Give it up"],
    ["answered", isOpen && "Mark as answered"],
    ["closed", progress !== "closed" && "Close"],
    ["reopen", !isOpen && "Open it again"],
    isSpam ? ["genuine", "Not spam"] : ["spam", "Mark as spam"],
  ];
  return (
    <form
      method="post"
      action={inboxPaths.inquiry(id)}
      className="card"
      id="handling"
      aria-labelledby="handling-title"
    >
      <h2 id="handling-title">{progress === "taken" ? `Taken by ${taken?.by}` : progressNames[progress]}</h2>
      {acts.length > 0 && (
        <ol className="stack">
          {acts.map(({ kind, at, by, text }, index) => (
            <li key={index} className="answer">
              <p className="help">{`${by} ${actWords[kind]}, ${desk.writeTime(at)}`}</p>
              {text && (
                <p>
                  <Foreign>{text}</Foreign>
                </p>
              )}
            </li>
          ))}
        </ol>
      )}
      <input type="hidden" name="holder" value={taken?.email ?? ""} />
      <label className="field">
        Note
        <textarea name="note" rows={2} maxLength={longestNote} />
      </label>
      <div className="row">
        {buttons.map(
          ([kind, label]) =>
            label && (
              <button key={kind} name="act" value={kind}>
                {label}
              </button>
            ),
        )}
      </div>
    </form>
  );
}

export async function inquiryScreen(context: StaffContext, desk: Desk, id: string): Promise<Response> {
  const { person } = context.var;
  const [opened, handling] = [await desk.open(id, person), await readHandling(desk.services.data, id)];
  const [{ inquiry, files }, record] = [opened, recordIn(opened, desk.manifest)];
  const { reference, email, suspect } = inquiry;
  const isSpam = handling.isSpam ?? Boolean(suspect);
  const local = manifestIn(desk.manifest, record.language);
  const subject = `${local.name} – ${local.inquiry.sheet.reference} ${reference}`;
  const here = inboxPaths.inquiry(id);
  return inboxResponse(
    context,
    desk,
    { title: replaceControls(senderName(inquiry)), tabTitle: reference },
    <>
      <p className="row">
        {record.isUrgent && (
          <span className="badge" data-severity="error">
            Urgent
          </span>
        )}
        <span>
          {[
            reference,
            desk.writeTime(inquiry.received),
            desk.formTitle(inquiry.form),
            languageName(record.language),
          ].join(" · ")}
        </span>
      </p>
      <Message>
        {context.req.query("lost") &&
          `${handling.taken?.by ?? "Someone"} took this just before you. You can still take it over.`}
      </Message>
      <Message severity="warning">
        {isSpam && (handling.isSpam ? "This is marked as spam." : `This may be spam: ${suspect}.`)}
      </Message>
      <Message severity="warning">{mailingOf(opened)}</Message>
      <div className="row">
        {isEmailAddress(email) && (
          <a
            className="button primary"
            href={mailtoAddress(encodeURIComponent(email).replace("%40", "@"), subject, "")}
          >
            Reply
          </a>
        )}
        {record.hasSheet && (
          <a className="button" href={`${here}/sheet`}>
            Sample sheet
          </a>
        )}
        {actsAs(person, "owner") && (
          <a className="button" href={addressWith(inboxPaths.erasure, { q: email || reference })}>
            Export or erase
          </a>
        )}
      </div>
      <div className="halves">
        <section className="card">
          <h2>What was sent</h2>
          {passagesOf(opened).map((passage, index) => (
            <Answer key={index} {...passage} />
          ))}
          {files.length > 0 && (
            <div className="answer">
              <h3>Files to download</h3>
              <ul>
                {files.map(({ name, size }, index) => (
                  <li key={index}>
                    <a href={`${here}/files/${index + 1}`}>
                      <Foreign>{name}</Foreign>
                    </a>{" "}
                    <span className="help">{megabytes(size)}</span>
                  </li>
                ))}
              </ul>
              <p className="help">A stranger sent them, and nothing has scanned them for viruses.</p>
            </div>
          )}
        </section>
        <HandlingCard {...{ desk, id, handling, isSpam, person }} />
      </div>
    </>,
  );
}

export async function actOnInquiry(context: StaffContext, desk: Desk, id: string): Promise<Response> {
  const [{ person }, form] = [context.var, await readStaffForm(context)];
  await desk.open(id, person);
  const [kind, text] = [form.get("act") ?? "note", (form.get("note") ?? "").replaceAll("\r\n", "\n").trim()];
  if (!isActKind(kind)) throw new HttpError(400, "The inbox has no such action.");
  if (text.length > longestNote)
    throw new HttpError(400, `A note can have ${longestNote} characters. Go back to shorten it.`);
  let isLost = false;
  await desk.act(id, ({ acts, taken }): Act[] => {
    const isOthers = taken !== undefined && taken.email !== person.email;
    isLost = isOthers && (kind === "release" || (kind === "take" && taken.email !== form.get("holder")));
    const act: Act = {
      kind: isLost ? "note" : kind,
      at: new Date().toISOString(),
      by: person.name,
      email: person.email,
      text,
    };
    const last = acts.at(-1);
    const isRepeat = last?.kind === act.kind && last.email === act.email && last.text === text;
    return isRepeat || (act.kind === "note" && !text) ? [] : [act];
  });
  return context.redirect(inboxPaths.inquiry(id) + (isLost ? "?lost=yes" : "#handling"), 303);
}
