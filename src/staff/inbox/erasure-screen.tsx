import type { ReactNode } from "react";
import { isInquiryId } from "../../server/inquiries/archive.ts";
import { listErasures } from "../../server/inquiries/erasure.ts";
import { readStaffForm } from "../http/form.ts";
import { Message, TextBox } from "../pages/screen.tsx";
import type { StaffContext } from "../services.ts";
import type { Desk } from "./desk.ts";
import { inquiriesAsZip, streamOf } from "./exports.ts";
import { downloadResponse, inboxPaths, inboxResponse, InquiryRow } from "./frame.tsx";
import type { InquirySummary } from "./inquiry-index.ts";
import { addressWith } from "./query.ts";
import { countInquiries } from "./troubles.ts";

const mostFound = 500;
const mostRecordsShown = 100;

export const beyondReach =
  "Copies that were mailed or downloaded, and those in backups, are beyond the server's reach. Delete them there yourself.";

/** A search also finds those who merely mention the words, so only the person's own are ticked. */
const isOwn = ({ email, name, reference }: InquirySummary, search: string): boolean =>
  [email, name, reference, reference.replace("-", "")].some(
    (each) => each.localeCompare(search, "en", { sensitivity: "base" }) === 0,
  );

function Found({ desk, rows, search }: { desk: Desk; rows: InquirySummary[]; search: string }): ReactNode {
  if (rows.length === 0)
    return <p role="status">No inquiry has that. Try another address, the name, or the phone number.</p>;
  return (
    <form method="post" action={addressWith(inboxPaths.erasure, { q: search })} className="stack">
      <p role="status">
        {rows.length > mostFound
          ? `These are the newest ${mostFound}, and there are more. Search again when you are done with them.`
          : `Found in ${countInquiries(rows.length)}, suspected spam included. Tick those that this person sent.`}
      </p>
      <ul className="inquiries">
        {rows.slice(0, mostFound).map((row) => (
          <li key={row.id} className="tick">
            <input
              type="checkbox"
              name="id"
              value={row.id}
              aria-label={row.reference}
              defaultChecked={isOwn(row, search)}
            />
            <InquiryRow {...{ desk, row }} />
          </li>
        ))}
      </ul>
      <div className="row">
        <button name="action" value="export">
          Export for them
        </button>
        <button name="action" value="ask" className="danger">
          Erase…
        </button>
      </div>
    </form>
  );
}

export async function erasureScreen(context: StaffContext, desk: Desk, failure?: string): Promise<Response> {
  // Nothing of a person's may be missed, so this waits for the whole index.
  await desk.index.sync();
  const [search, erased] = [context.req.query("q")?.trim() ?? "", Number(context.req.query("erased"))];
  const records = await listErasures(desk.services.data);
  return inboxResponse(
    context,
    desk,
    { title: "Erasure", status: failure ? 400 : 200 },
    <>
      <Message>{failure}</Message>
      <Message severity="good">{erased >= 0 && `Erased ${countInquiries(erased)}.`}</Message>
      <p>{`Find all that one person sent, export it for them, or erase it. ${beyondReach}`}</p>
      <form role="search" className="search">
        <TextBox
          label="E-mail address, name or reference"
          type="search"
          name="q"
          defaultValue={search}
          required
        />
        <button className="primary">Find</button>
      </form>
      {search && <Found {...{ desk, search }} rows={desk.index.list({ search }, mostFound + 1)} />}
      <section className="card">
        <h2>What has been erased</h2>
        <ul hidden={records.length === 0}>
          {records.slice(0, mostRecordsShown).map(({ reference, at, by }, index) => (
            <li key={index}>{`${reference}, on ${desk.writeTime(at)} by ${by}`}</li>
          ))}
        </ul>
        <p className="help">
          {records.length > mostRecordsShown
            ? `And ${records.length - mostRecordsShown} before those. Search the inbox for a reference to see its record.`
            : records.length > 0
              ? "Nothing else is kept of them."
              : "Nothing so far."}
        </p>
      </section>
    </>,
  );
}

export async function actOnPerson(context: StaffContext, desk: Desk): Promise<Response> {
  const form = await readStaffForm(context);
  const [action, ids] = [form.get("action"), [...new Set(form.getAll("id"))].filter(isInquiryId)];
  if (ids.length === 0) return erasureScreen(context, desk, "Tick at least one inquiry.");
  if (action === "export") return downloadResponse("inquiries.zip", streamOf(inquiriesAsZip(desk, ids)));
  if (action === "erase") {
    const erased = await desk.erase(ids, context.var.person.name);
    return context.redirect(`${inboxPaths.erasure}?erased=${erased.length}`, 303);
  }
  const rows = desk.index.list({ ids }, ids.length);
  return inboxResponse(
    context,
    desk,
    { title: `Erase ${countInquiries(rows.length)}?` },
    <form method="post" action={inboxPaths.erasure} className="stack">
      <p>{`Their words, files and notes go for good, also where they have not been mailed yet. ${beyondReach}`}</p>
      <ul className="inquiries">
        {rows.map((row) => (
          <li key={row.id}>
            <input type="hidden" name="id" value={row.id} />
            <InquiryRow {...{ desk, row }} />
          </li>
        ))}
      </ul>
      <div className="row">
        <button name="action" value="erase" className="danger">
          Erase for good
        </button>
        <a className="button" href={addressWith(inboxPaths.erasure, { q: context.req.query("q") })}>
          Keep them
        </a>
      </div>
    </form>,
  );
}
