import { openDatabase } from "../../staff/database.ts";
import { codeMinutes } from "../../staff/people/auth.ts";
import { canSignIn, normalEmail, People } from "../../staff/people/people.ts";
import { allRoles, roleDescriptions } from "../../staff/people/roles.ts";
import { choiceOf, parseCall, UsageError } from "../command.ts";

export const help = `Usage: labsite staff add EMAIL --role ROLE[,ROLE] [--name NAME] [--data DIR]
       labsite staff list | remove EMAIL | code EMAIL [--data DIR]

Manages who can sign in at the staff's address. It is safe while the server runs, and holds at once.

  add     Adds a person, or changes the roles or the name of one who is there
  list    Prints each person's address, roles and name
  remove  Removes a person, and ends their sessions
  code    Prints a code for the sign-in screen: for a first start, or when mail is down

  --data DIR  The server's data folder (default: data)

Roles:

${allRoles.map((role) => `  ${role.padEnd(11)}${roleDescriptions[role]}`).join("\n")}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(
    args,
    { role: { type: "string" }, name: { type: "string" }, data: { type: "string", default: "data" } },
    2,
  );
  const [action = "", email = ""] = positionals;
  if (!["add", "list", "remove", "code"].includes(action))
    throw new UsageError("Say add, list, remove or code.");
  if ((action === "list") === Boolean(email))
    throw new UsageError(email ? `Unexpected argument '${email}'.` : "Give the person's e-mail address.");
  if (action === "add" ? !values.role : (values.role ?? values.name))
    throw new UsageError(action === "add" ? "Give a role with --role." : "--role and --name go with add.");
  const roles =
    values.role?.split(",").map((role) => choiceOf("role", role.trim().toLowerCase(), allRoles)) ?? [];
  if (action === "add" && !canSignIn(normalEmail(email)))
    throw new UsageError(`'${email}' is not an e-mail address that a code can be sent to.`);

  const people = await People.open(openDatabase(values.data, "staff.db"));
  if (action === "list") {
    const all = await people.list();
    for (const person of all) console.log([person.email, person.roles.join(), person.name].join("\t"));
    if (all.length === 0) console.error(`Nobody is staff yet in '${values.data}'.`);
  } else if (action === "add") {
    const person = await people.save(email, roles, values.name);
    console.log(`${person.email} can sign in as ${person.roles.join(" and ")}.`);
  } else if (!(await people.find(email)))
    throw new Error(`${email} is not among the staff in '${values.data}'.`);
  else if (action === "code") {
    console.log(await people.newCode(email));
    if (process.stderr.isTTY)
      console.error(`Sign in as ${email}, and type this code within ${codeMinutes} minutes.`);
  } else {
    await people.remove(email);
    console.log(`${email} is removed, and signed out everywhere.`);
  }
  return 0;
}
