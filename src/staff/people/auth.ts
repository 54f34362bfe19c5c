// better-auth keeps the people, their codes and their sessions. None of its routes is served: ours call it.
import { randomBytes } from "node:crypto";
import { type Auth, betterAuth, type BetterAuthOptions } from "better-auth";
import { getMigrations } from "better-auth/db/migration";
import { emailOTP } from "better-auth/plugins/email-otp";
import { SqliteDialect } from "kysely";
import { type Database, Records } from "../database.ts";

export const codeMinutes = 15;

const daySeconds = 24 * 60 * 60;

export interface AuthSetup {
  /** The staff listener's origin. */
  url: string;
  mailCode(email: string, code: string): Promise<void>;
}

interface StaffAuthOptions extends BetterAuthOptions {
  user: { additionalFields: { roles: { type: "string"; input: false } } };
  plugins: [ReturnType<typeof emailOTP>];
}

export type StaffAuth = Auth<StaffAuthOptions>;

export async function openAuth(database: Database, { url, mailCode }: AuthSetup): Promise<StaffAuth> {
  const { secret } = new Records<{ secret: string }>(database, "secret").getOrSet("auth", {
    secret: randomBytes(32).toString("base64url"),
  });
  const secure = url.startsWith("https:");
  const options: StaffAuthOptions = {
    database: { dialect: new SqliteDialect({ database }), type: "sqlite" },
    secret,
    baseURL: url,
    telemetry: { enabled: false },
    // Its lines would name people.
    logger: { disabled: true },
    user: { additionalFields: { roles: { type: "string", input: false } } },
    session: { expiresIn: 30 * daySeconds, updateAge: daySeconds },
    advanced: {
      // With this prefix, no other host of the domain can plant a session.
      useSecureCookies: false,
      cookies: { session_token: { name: `${secure ? "__Host-" : ""}labsite-staff`, attributes: { secure } } },
    },
    plugins: [
      emailOTP({
        disableSignUp: true,
        expiresIn: codeMinutes * 60,
        allowedAttempts: 5,
        // Asking again, or a stranger's asking, does not spoil a code that is on its way or was printed.
        resendStrategy: "reuse",
        storeOTP: "encrypted",
        sendVerificationOTP: ({ email, otp }) => mailCode(email, otp),
      }),
    ],
  };
  await (await getMigrations(options)).runMigrations();
  return betterAuth(options);
}
