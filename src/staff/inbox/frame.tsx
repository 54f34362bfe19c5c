// What all of the inbox's screens share.
import { setTimeout as sleep } from "node:timers/promises";
import type { ReactNode } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import { staffPaths } from "../../model/api/staff.ts";
import { receivedAt } from "../../server/inquiries/archive.ts";
import { replaceControls } from "../../server/inquiries/safe-text.ts";
import { Message, type ScreenOptions, screenResponse } from "../pages/screen.tsx";
import { actsAs } from "../people/roles.ts";
import type { StaffContext } from "../services.ts";
import type { Desk } from "./desk.ts";
import { progressNames } from "./handling.ts";
import type { InquirySummary } from "./inquiry-index.ts";
import { languageName } from "./reading.ts";
import { countInquiries, troublesOf } from "./troubles.ts";

const under = (name: string): string => `${staffPaths.inbox}/${name}`;

export const inboxPaths = {
  list: staffPaths.inbox,
  summary: under("summary"),
  export: under("export"),
  sendAgain: under("send-again"),
  erasure: under("erasure"),
  settings: under("settings"),
  inquiry: under,
};

/** A screen waits no longer than this for the index. */
const patienceMs = 2000;

export const catchUp = ({ index }: Desk): Promise<void> =>
  index.unread > 1000
    ? Promise.resolve()
    : Promise.race([index.sync(), sleep(patienceMs, undefined, { ref: false })]);

/** A stranger's words, which can neither reorder the line around them nor hide a part of themselves. */
export const Foreign = ({ children }: { children: string }): ReactNode => (
  <bdi>{replaceControls(children)}</bdi>
);

export const senderName = ({ name, company }: Record<"name" | "company", string>): string =>
  [name, company].filter((each) => each && each !== "–").join(", ") || "No name";

const mostNamed = 3;

export function InquiryRow({ desk, row }: { desk: Desk; row: InquirySummary }): ReactNode {
  const { id, reference, asked, gist, form, isUrgent, fileCount, language, progress, takenBy } = row;
  const more = asked.length > mostNamed ? `, and ${asked.length - mostNamed} more` : "";
  return (
    <div className="inquiry" data-progress={progress}>
      <a href={inboxPaths.inquiry(id)}>
        <Foreign>{senderName(row)}</Foreign>
      </a>
      <p>
        <Foreign>{asked.slice(0, mostNamed).join(", ") + more || gist}</Foreign>
      </p>
      <p className="help">
        {[desk.writeTime(receivedAt(id)), reference, desk.formTitle(form), languageName(language)].join(
          " · ",
        )}
      </p>
      <p className="row">
        {isUrgent && (
          <span className="badge" data-severity="error">
            Urgent
          </span>
        )}
        {fileCount > 0 && <span className="badge">{formatCount(fileCount, "file")}</span>}
        <span className="badge" data-progress={progress}>
          {progress === "taken" ? `Taken by ${takenBy}` : progressNames[progress]}
        </span>
      </p>
    </div>
  );
}

export async function inboxResponse(
  context: StaffContext,
  desk: Desk,
  options: ScreenOptions,
  body: ReactNode,
): Promise<Response> {
  const {
    req,
    var: { person },
  } = context;
  const tabs = [
    [inboxPaths.list, "Inquiries"],
    [inboxPaths.summary, "Summary"],
    ...(actsAs(person, "owner")
      ? [
          [inboxPaths.erasure, "Erasure"],
          [inboxPaths.settings, "Settings"],
        ]
      : []),
  ];
  const above = (
    <>
      {(await troublesOf(desk.services)).map(({ text, severity, maySendAgain }) => (
        <form
          key={text}
          method="post"
          action={inboxPaths.sendAgain}
          className="message row"
          data-severity={severity}
        >
          <p role="alert">{text}</p>
          {maySendAgain && <button>Send again</button>}
        </form>
      ))}
      <Message severity="warning">
        {desk.index.unread > 0 &&
          `${countInquiries(desk.index.unread)} of earlier days are still being read, and are missing here until then. Reload in a moment.`}
      </Message>
      <nav aria-label="Inbox" className="tabs">
        {tabs.map(([path, name]) => (
          <a key={path} href={path} aria-current={req.path === path ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
    </>
  );
  return screenResponse(context, { ...options, above }, body);
}

/** Only ever saved, never shown. */
export function downloadResponse(name: string, body: BodyInit): Response {
  const encoded = encodeURIComponent(String(Buffer.from(name))).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const headers = {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": `attachment; filename="${name.replace(/[^\w. -]/g, "_")}"; filename*=UTF-8''${encoded}`,
    "Content-Security-Policy": "default-src 'none'; sandbox",
  };
  return new Response(body, { headers });
}
