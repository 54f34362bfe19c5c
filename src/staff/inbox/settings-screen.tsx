import type { ReactNode } from "react";
import { formatCount } from "../../core/problems/phrasing.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { storedIds } from "../../server/inquiries/archive.ts";
import { readStaffForm } from "../http/form.ts";
import { liveEnvelope, sendTrial } from "../launch.ts";
import { Message, TextBox, TickBox } from "../pages/screen.tsx";
import { actsAs, type Person } from "../people/roles.ts";
import type { StaffContext } from "../services.ts";
import { type Desk, monthsBefore } from "./desk.ts";
import { beyondReach } from "./erasure-screen.tsx";
import { catchUp, inboxPaths, inboxResponse, InquiryRow } from "./frame.tsx";
import { countInquiries } from "./troubles.ts";

const longestMonths = 600;
const mostPreviewed = 20;

const outcomes = new Map([
  ["readers", "Saved. It holds at once."],
  ["retention", "The decision is saved."],
  ["trial", "The mail server has taken a trial mail for those who get the inquiries. See that it arrives."],
]);

function RetentionCard({ desk }: { desk: Desk }): ReactNode {
  const { months, by, at } = desk.retention ?? {};
  const rule = months
    ? `Inquiries are erased once they are ${formatCount(months, "month")} old.`
    : "Nothing is deleted by itself.";
  return (
    <form method="post" className="card" id="retention" action={inboxPaths.settings}>
      <h2>How long inquiries are kept</h2>
      <p>{`${rule} ${at ? `${by} decided so on ${desk.writeTime(at)}.` : "Nobody has decided this yet."} The privacy policy should say the same.`}</p>
      <TextBox
        label="Erase after so many months"
        name="months"
        type="number"
        min={1}
        max={longestMonths}
        defaultValue={months}
        required
      />
      <div className="row">
        <button name="action" value="preview">
          See what that would erase
        </button>
        <button name="action" value="keep" formNoValidate>
          Keep everything
        </button>
      </div>
    </form>
  );
}

function ReadersCard({ desk, form, people }: { desk: Desk; form: string; people: Person[] }): ReactNode {
  const { emails } = desk.readers.get(form) ?? {};
  return (
    <form method="post" className="card" action={inboxPaths.settings} aria-label={desk.formTitle(form)}>
      <input type="hidden" name="form" value={form} />
      <fieldset>
        <legend>{desk.formTitle(form)}</legend>
        <TickBox type="radio" name="who" value="all" defaultChecked={!emails}>
          Everyone at the desk
        </TickBox>
        <TickBox type="radio" name="who" value="some" defaultChecked={Boolean(emails)}>
          {people.length > 0 ? "Only owners, and those who are ticked" : "Only owners"}
        </TickBox>
        <div className="some">
          {people.map(({ email, name }) => (
            <TickBox key={email} name="email" value={email} defaultChecked={emails?.includes(email)}>
              {name}
            </TickBox>
          ))}
        </div>
      </fieldset>
      <button name="action" value="readers">
        Save
      </button>
    </form>
  );
}

export async function settingsScreen(context: StaffContext, desk: Desk): Promise<Response> {
  await catchUp(desk);
  const people = (await desk.services.people.list()).filter(
    (person) => actsAs(person, "desk") && !actsAs(person, "owner"),
  );
  return inboxResponse(
    context,
    desk,
    { title: "Settings" },
    <>
      <Message severity="good">{outcomes.get(context.req.query("done") ?? "")}</Message>
      <div className="halves">
        <RetentionCard desk={desk} />
        <form method="post" className="card" id="mail" action={inboxPaths.settings}>
          <h2>Mail</h2>
          <p>{`A trial mail goes where an inquiry does: to ${liveEnvelope(desk.services).to.join(", ")}. If you have changed that in the editor, publish first.`}</p>
          <button name="action" value="trial">
            Send a trial mail
          </button>
        </form>
      </div>
      <h2>Who reads each form</h2>
      <p>This holds in the inbox. Who gets a form by mail is set with that form, in the editor.</p>
      <div className="halves">
        {desk.allForms().map((form) => (
          <ReadersCard key={form} {...{ desk, form, people }} />
        ))}
      </div>
    </>,
  );
}

async function previewScreen(context: StaffContext, desk: Desk, months: number): Promise<Response> {
  await desk.index.sync();
  const before = monthsBefore(new Date(), months);
  const [ids, filter] = [await desk.idsOlderThan(months), { before: before.getTime() }];
  const mailed = new Set(await storedIds(desk.services.data, "delivered"));
  const unanswered = desk.index.count({ ...filter, progress: ["new", "taken"] }).genuine;
  return inboxResponse(
    context,
    desk,
    { title: `Erase inquiries after ${formatCount(months, "month")}?` },
    <form method="post" action={inboxPaths.settings} className="stack">
      <input type="hidden" name="months" value={months} />
      <Message severity={ids.length > 0 ? "warning" : "good"}>
        {ids.length > 0
          ? `This erases ${countInquiries(ids.length)} at once, for good: all from before ${desk.writeTime(before)}. Not marked as answered or closed: ${unanswered}. Never mailed: ${ids.filter((id) => !mailed.has(id)).length}.`
          : "None is that old yet, so nothing is erased today."}
      </Message>
      <p>{`From then on, each inquiry is erased when it reaches that age. ${beyondReach}`}</p>
      <div className="row">
        <button name="action" value="retention" className="danger">
          Set this period
        </button>
        <a className="button" href={inboxPaths.settings}>
          Cancel
        </a>
      </div>
      {ids.length > 0 && (
        <>
          <h2>{ids.length > mostPreviewed ? `The newest ${mostPreviewed} of them` : "What goes"}</h2>
          <ul className="inquiries">
            {desk.index.list(filter, mostPreviewed).map((row) => (
              <li key={row.id}>
                <InquiryRow {...{ desk, row }} />
              </li>
            ))}
          </ul>
        </>
      )}
    </form>,
  );
}

function monthsIn(form: URLSearchParams): number {
  const typed = form.get("months")?.trim() ?? "";
  if (/^[1-9]\d*$/.test(typed) && Number(typed) <= longestMonths) return Number(typed);
  throw new HttpError(400, `Give a whole number of months, from 1 to ${longestMonths}.`);
}

export async function saveSettings(context: StaffContext, desk: Desk): Promise<Response> {
  const [form, { person }] = [await readStaffForm(context), context.var];
  const [action, name] = [form.get("action"), form.get("form") ?? ""];
  if (action === "keep" || action === "retention")
    await desk.setRetention(action === "keep" ? undefined : monthsIn(form), person);
  else if (action === "trial") await sendTrial(desk.services);
  else if (action !== "readers") return previewScreen(context, desk, monthsIn(form));
  else if (form.get("who") === "all") desk.readers.delete(name);
  else desk.readers.set(name, { emails: form.getAll("email") });
  return context.redirect(`${inboxPaths.settings}?done=${action === "keep" ? "retention" : action}`, 303);
}
