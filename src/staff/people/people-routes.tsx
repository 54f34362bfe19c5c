import { Hono } from "hono";
import type { ReactNode } from "react";
import { humanize } from "../../core/schema/labels.ts";
import { staffPaths } from "../../model/api/staff.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { readStaffForm } from "../http/form.ts";
import { roleOnly } from "../http/guards.ts";
import { Message, screenResponse, TextBox, TickBox } from "../pages/screen.tsx";
import type { StaffContext, StaffEnv, StaffServices } from "../services.ts";
import { normalEmail } from "./people.ts";
import { actsAs, allRoles, isRole, type Person, roleDescriptions } from "./roles.ts";

const outcomes: Record<string, string> = {
  add: "Added. They can sign in now, at this address.",
  change: "Saved. It holds at once.",
  remove: "Removed, and signed out everywhere.",
  rule: "The rule is saved.",
};

const NameAndRoles = ({ person }: { person?: Person }): ReactNode => (
  <>
    <TextBox label="Name" name="name" defaultValue={person?.name} autoComplete="off" maxLength={80} />
    <fieldset>
      <legend>Roles</legend>
      {allRoles.map((role) => (
        <TickBox key={role} name="role" value={role} defaultChecked={person?.roles.includes(role)}>
          {humanize(role)} <span className="help">{roleDescriptions[role]}</span>
        </TickBox>
      ))}
    </fieldset>
  </>
);

const PersonCard = ({ person, isSelf }: { person: Person; isSelf: boolean }): ReactNode => (
  <details className="card">
    <summary>
      <strong>{person.name + (isSelf ? " (you)" : "")}</strong>{" "}
      <span className="help">
        {[person.name !== person.email && person.email, person.roles.join(", ")].filter(Boolean).join(" · ")}
      </span>
    </summary>
    <form method="post" action={staffPaths.people} className="stack">
      <input type="hidden" name="email" value={person.email} />
      <NameAndRoles person={person} />
      <div className="row">
        <button name="action" value="change">
          Save
        </button>
        {!isSelf && (
          <button name="action" value="remove" className="danger">{`Remove ${person.name}`}</button>
        )}
      </div>
    </form>
  </details>
);

export function peopleRoutes({ people }: StaffServices): Hono<StaffEnv> {
  /** `typed` is what was posted for a new person who could not be added. */
  async function screen(context: StaffContext, failure?: HttpError, typed?: Person): Promise<Response> {
    const [all, { needsSecondPerson }] = [await people.list(), people];
    const isAlone = needsSecondPerson && all.filter((person) => actsAs(person, "publisher")).length < 2;
    const [, outcome] =
      Object.entries(outcomes).find(([action]) => action === context.req.query("done")) ?? [];
    return screenResponse(
      context,
      { title: "People", status: failure?.status },
      <>
        <Message>{failure?.message}</Message>
        <Message severity="good">{outcome}</Message>
        <ul className="stack">
          {all.map((person) => (
            <li key={person.email}>
              <PersonCard person={person} isSelf={person.email === context.var.person.email} />
            </li>
          ))}
        </ul>
        <form method="post" action={staffPaths.people} className="card" aria-labelledby="add">
          <h2 id="add">Add a person</h2>
          <TextBox
            label="E-mail"
            name="email"
            type="email"
            defaultValue={typed?.email}
            autoComplete="off"
            required
          />
          <NameAndRoles person={typed} />
          <button name="action" value="add" className="primary">
            Add
          </button>
        </form>
        <form method="post" action={staffPaths.people} className="card">
          <h2>Approval</h2>
          <TickBox name="second" defaultChecked={needsSecondPerson}>
            Require a second person{" "}
            <span className="help">Nobody can then publish a change that they have written or added to.</span>
          </TickBox>
          <Message severity="warning">
            {isAlone &&
              "Only one person can publish, so their own changes cannot go live. Add a second publisher."}
          </Message>
          <button name="action" value="rule">
            Save the rule
          </button>
        </form>
      </>,
    );
  }

  async function act(action: string, typed: Person, self: Person, form: URLSearchParams): Promise<void> {
    if (action === "rule") return void (people.needsSecondPerson = form.has("second"));
    // So the site is never left without an owner.
    if (typed.email === self.email && (action === "remove" || !typed.roles.includes("owner")))
      throw new HttpError(400, "You cannot take your own role of owner away. Another owner can.");
    if (action === "remove") return void (await people.remove(typed.email));
    const isThere = (await people.find(typed.email)) !== undefined;
    if (isThere !== (action === "change"))
      throw new HttpError(
        409,
        `${typed.email} ${isThere ? "is in the list already" : "has been removed meanwhile"}.`,
      );
    await people.save(typed.email, typed.roles, typed.name);
  }

  return new Hono<StaffEnv>()
    .get(staffPaths.people, roleOnly("owner"), (context) => screen(context))
    .post(staffPaths.people, roleOnly("owner"), async (context) => {
      const form = await readStaffForm(context);
      const action = form.get("action") ?? "add";
      const roles = form.getAll("role").filter(isRole);
      const typed = { email: normalEmail(form.get("email") ?? ""), name: form.get("name") ?? "", roles };
      try {
        await act(action, typed, context.var.person, form);
      } catch (error) {
        if (!(error instanceof HttpError)) throw error;
        return screen(context, error, action === "add" ? typed : undefined);
      }
      return context.redirect(`${staffPaths.people}?${new URLSearchParams({ done: action })}`, 303);
    });
}
