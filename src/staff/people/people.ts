import { isAPIError } from "better-auth/api";
import { isEmailAddress } from "../../model/inquiry/protocol.ts";
import { HttpError } from "../../server/http/http-error.ts";
import { type Database, Records } from "../database.ts";
import { type AuthSetup, openAuth, type StaffAuth } from "./auth.ts";
import { allRoles, type Person, type Role } from "./roles.ts";

const longestName = 80;

export const normalEmail = (typed: string): string => typed.trim().toLowerCase();

/** better-auth mails no code to an address with other characters. */
export const canSignIn = (email: string): boolean =>
  isEmailAddress(email) && /^[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/.test(email);

function personOf(user: { email: string; name: string; roles?: unknown }): Person {
  const given = String(user.roles).split(",");
  return { email: user.email, name: user.name, roles: allRoles.filter((role) => given.includes(role)) };
}

/** The staff, and who of them is signed in. */
export class People {
  readonly #auth: StaffAuth;
  readonly #rules: Records<{ isOn: boolean }>;

  private constructor(auth: StaffAuth, database: Database) {
    this.#auth = auth;
    this.#rules = new Records(database, "rule");
  }

  static async open(database: Database, setup?: AuthSetup): Promise<People> {
    const withoutListener: AuthSetup = { url: "http://localhost", mailCode: async () => undefined };
    return new People(await openAuth(database, setup ?? withoutListener), database);
  }

  get needsSecondPerson(): boolean {
    return this.#rules.get("second-person")?.isOn ?? false;
  }

  set needsSecondPerson(isOn: boolean) {
    this.#rules.set("second-person", { isOn });
  }

  async list(): Promise<Person[]> {
    const { internalAdapter } = await this.#auth.$context;
    const users = await internalAdapter.listUsers(await internalAdapter.countTotalUsers());
    return users.map(personOf).toSorted((a, b) => a.name.localeCompare(b.name));
  }

  async find(email: string): Promise<Person | undefined> {
    return (await this.list()).find((person) => person.email === normalEmail(email));
  }

  /** Adds a person, or changes one who is there. */
  async save(typedEmail: string, roles: Role[], typedName = ""): Promise<Person> {
    const email = normalEmail(typedEmail);
    // A name goes into commits, where Git gives these marks a meaning.
    const name = typedName.replace(/[\s\p{Cc}\p{Cf}<>]+/gu, " ").trim();
    if (!canSignIn(email))
      throw new HttpError(400, `“${typedEmail}” is not an e-mail address that a code can be sent to.`);
    if (name.length > longestName) throw new HttpError(400, `A name can have ${longestName} characters.`);
    if (name && !/[\p{L}\p{N}]/u.test(name)) throw new HttpError(400, "A name needs a letter.");
    if (roles.length === 0) throw new HttpError(400, "Choose at least one role.");
    const { internalAdapter } = await this.#auth.$context;
    const { user } = (await internalAdapter.findUserByEmail(email)) ?? {};
    const fields = { email, name: name || user?.name || email, roles: roles.join(), emailVerified: true };
    if (user) await internalAdapter.updateUser(user.id, fields);
    else await internalAdapter.createUser(fields, { method: "admin" });
    return personOf(fields);
  }

  /** Ends their sessions too. */
  async remove(email: string): Promise<void> {
    const { internalAdapter } = await this.#auth.$context;
    const { user } = (await internalAdapter.findUserByEmail(normalEmail(email))) ?? {};
    if (user) await internalAdapter.deleteUser(user.id);
  }

  newCode(email: string): Promise<string> {
    return this.#auth.api.createVerificationOTP({ body: { email: normalEmail(email), type: "sign-in" } });
  }

  /** Does nothing for an address that is not staff. */
  async mailCode(email: string): Promise<void> {
    if (await this.find(email))
      await this.#auth.api.sendVerificationOTP({ body: { email, type: "sign-in" } });
  }

  /** The cookies of a new session, or undefined if the code is not good, for whatever reason. */
  async signIn(email: string, otp: string): Promise<string[] | undefined> {
    try {
      const { headers } = await this.#auth.api.signInEmailOTP({ body: { email, otp }, returnHeaders: true });
      return headers.getSetCookie();
    } catch (error) {
      if (isAPIError(error) && error.statusCode < 500) return undefined;
      throw error;
    }
  }

  async signOut(headers: Headers): Promise<string[]> {
    return (await this.#auth.api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
  }

  /** Reads the database each time, so that a removal holds at once. The cookies renew a session that is in use. */
  async sessionOf(headers: Headers): Promise<{ person?: Person; cookies: string[] }> {
    const answer = await this.#auth.api.getSession({ headers, returnHeaders: true });
    const user = answer.response?.user;
    return { person: user && personOf(user), cookies: answer.headers.getSetCookie() };
  }
}
