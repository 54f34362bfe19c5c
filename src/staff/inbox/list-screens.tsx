import type { ReactNode } from "react";
import { onSiteClock, startOfDay } from "../../model/time/calendar.ts";
import { receivedAt } from "../../server/inquiries/archive.ts";
import { listErasures } from "../../server/inquiries/erasure.ts";
import { SelectBox, Message, TextBox } from "../pages/screen.tsx";
import type { StaffContext } from "../services.ts";
import type { Desk } from "./desk.ts";
import { catchUp, Foreign, inboxPaths, inboxResponse, InquiryRow } from "./frame.tsx";
import type { InquiryFilter } from "./inquiry-index.ts";
import { addressWith, filterOf, queryOf, stateChoices } from "./query.ts";
import { countInquiries } from "./troubles.ts";

const pageSize = 50;
const mostMonths = 24;
const mostAskedShown = 10;

function Filters({ context, desk }: { context: StaffContext; desk: Desk }): ReactNode {
  const { q, form, state, from, until, spam } = queryOf(context);
  const hidden = desk.formsHiddenFrom(context.var.person);
  const forms = desk
    .allForms()
    .flatMap((name): [string, string][] => (hidden.includes(name) ? [] : [[name, desk.formTitle(name)]]));
  return (
    <form role="search" className="stack">
      {spam && <input type="hidden" name="spam" value="yes" />}
      <div className="search">
        <TextBox label="Reference, name or words" type="search" name="q" defaultValue={q} />
        <button className="primary">Search</button>
      </div>
      <details open={Boolean(form ?? state ?? from ?? until)}>
        <summary>Filter by form, state or days</summary>
        <div className="filters">
          <SelectBox label="Form" name="form" defaultValue={form} choices={[["", "All"], ...forms]} />
          <SelectBox
            label="State"
            name="state"
            defaultValue={state}
            choices={[["", "All"], ...Object.entries(stateChoices)]}
          />
          <TextBox label="From" type="date" name="from" defaultValue={from} max="9998-12-31" />
          <TextBox label="Until" type="date" name="until" defaultValue={until} max="9998-12-31" />
          <button>Apply</button>
          <a href={context.req.path}>Clear all</a>
        </div>
      </details>
    </form>
  );
}

async function erasureNote(desk: Desk, search = ""): Promise<string | undefined> {
  const typed = search.toUpperCase().replace(/[\s-]/g, "");
  const erasure =
    typed.length === 8 &&
    (await listErasures(desk.services.data)).find(({ reference }) => reference.replace("-", "") === typed);
  return erasure
    ? `${erasure.reference} was erased on ${desk.writeTime(erasure.at)} by ${erasure.by}.`
    : undefined;
}

export async function listScreen(context: StaffContext, desk: Desk): Promise<Response> {
  await catchUp(desk);
  const [query, filter] = [queryOf(context), filterOf(context, desk)];
  const { genuine, spam } = desk.index.count({ ...filter, isSpam: undefined });
  const total = query.spam ? spam : genuine;
  const pages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(context.req.query("page"))) || 1));
  const rows = total > 0 ? desk.index.list(filter, pageSize, (page - 1) * pageSize) : [];
  const link = (changes: object): string => addressWith(inboxPaths.list, { ...query, ...changes });
  return inboxResponse(
    context,
    desk,
    { title: query.spam ? "Suspected spam" : "Inbox" },
    <>
      <Message severity="good">
        {context.req.query("sent") && "The server is trying again. Reload in a moment to see how that went."}
      </Message>
      <Filters {...{ context, desk }} />
      <Message severity="warning">{await erasureNote(desk, query.q)}</Message>
      <div className="row spread">
        <p role="status">
          {total > 0
            ? countInquiries(total)
            : Object.values({ ...query, spam: "" }).some(Boolean)
              ? "No inquiry matches."
              : "There are none."}
        </p>
        <a href={link({ spam: query.spam ? undefined : "yes" })}>
          {query.spam ? "Back to the inquiries" : `Suspected spam (${spam})`}
        </a>
        {total > 0 && <a href={addressWith(inboxPaths.export, query)}>Export as a spreadsheet</a>}
      </div>
      {rows.length > 0 && (
        <ul className="inquiries">
          {rows.map((row) => (
            <li key={row.id}>
              <InquiryRow {...{ desk, row }} />
            </li>
          ))}
        </ul>
      )}
      {pages > 1 && (
        <nav aria-label="Pages" className="row">
          {page > 1 && (
            <a className="button" href={link({ page: String(page - 1) })}>
              Newer
            </a>
          )}
          <span>{`Page ${page} of ${pages}`}</span>
          {page < pages && (
            <a className="button" href={link({ page: String(page + 1) })}>
              Older
            </a>
          )}
        </nav>
      )}
    </>,
  );
}

/** By the site's clock, from the latest month that has any back to the first. */
function countsByMonth({ index, calendar }: Desk, filter: InquiryFilter): [string, number][] {
  const [first, last] = [index.oldestId(filter), index.list(filter, 1)[0]?.id].map(
    (id) => id && onSiteClock(calendar, receivedAt(id)),
  );
  if (!first || !last) return [];
  const monthAt = (back: number): Date =>
    new Date(Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - back));
  const startAt = (back: number): number => startOfDay(calendar, monthAt(back).toISOString().slice(0, 10));
  const counts: [string, number][] = [];
  for (let back = 0; back < mostMonths && monthAt(back - 1) > first; back++) {
    const { genuine, spam } = index.count({
      ...filter,
      from: Math.max(startAt(back), filter.from ?? 0),
      before: Math.min(startAt(back - 1), filter.before ?? Infinity),
    });
    counts.push([
      monthAt(back).toLocaleDateString("en-GB", { month: "long", year: "numeric", timeZone: "UTC" }),
      genuine + spam,
    ]);
  }
  return counts;
}

function Counts({
  title,
  heading,
  counts,
}: {
  title: string;
  heading: string;
  counts: [string, number][];
}): ReactNode {
  const most = Math.max(1, ...counts.map(([, count]) => count));
  return (
    <section className="card">
      <h2>{title}</h2>
      {counts.length === 0 ? (
        <p className="help">There are none.</p>
      ) : (
        <table className="counts">
          <thead>
            <tr>
              <th scope="col">{heading}</th>
              <th scope="col">Inquiries</th>
            </tr>
          </thead>
          <tbody>
            {counts.map(([name, count]) => (
              <tr key={name}>
                <th scope="row">
                  <Foreign>{name}</Foreign>
                </th>
                <td>
                  <progress max={most} value={count} aria-hidden="true" /> {count}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export async function summaryScreen(context: StaffContext, desk: Desk): Promise<Response> {
  await catchUp(desk);
  const filter = filterOf(context, desk);
  return inboxResponse(
    context,
    desk,
    { title: "Summary" },
    <>
      <Filters {...{ context, desk }} />
      <p className="help">{`Suspected spam is not counted. At most ${mostMonths} months are shown; the tests are counted over all that the filter lets through.`}</p>
      <div className="halves">
        <Counts title="By month" heading="Month" counts={countsByMonth(desk, filter)} />
        <Counts title="Most asked for" heading="Test" counts={desk.index.mostAsked(filter, mostAskedShown)} />
      </div>
    </>,
  );
}
